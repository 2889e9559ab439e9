export const FEDERATION = {};
