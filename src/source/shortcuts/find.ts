export function shortcutsIn(..._unused: unknown[]): never[] {
  return [];
}
