/**
 * Whether a name that `node --test` reports is the path of a test file. Node counts a file as one test when it crashes
 * or reports nothing. The path is absolute on Node 20 and relative later, where only its shape sets it apart.
 */
export function isTestPath(name: string): boolean {
  return (
    /\.[cm]?[jt]sx?$/.test(name) &&
    /^\/\S*$|^\/.*[/._-]test[/.]|^(?:\S*[/._-])?(?:tests?|spec)[/._-]\S*$/.test(name.slice(0, 500))
  );
}
