export const CONTAINMENT = {};
