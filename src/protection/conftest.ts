const IMPORT = /^(import|from)\s[^;]*$/;
const FIXTURE = /^(@(\w+\.)?fixture\b(?:.*\n\s)*.*\n(\).*\n)?)(async\s+)?def\s/;
/** What would act on tests that did not ask for it. */
const AUTOMATIC = /\bautouse\b|fixture\([^)]*\*\*|\bpytest_(?!asyncio\b)\w+|\bimport\s*\*/;

/** Whether a `conftest.py` keeps all that it had, and gains only imports and fixtures that a test must ask for. */
export function onlyGainsFixtures(first: string, last: string): boolean {
  const [old, now] = [statementsOf(first), statementsOf(last)];
  const kept = old.filter((statement) => !IMPORT.test(statement));
  const oldImports = new Set(old.filter((statement) => IMPORT.test(statement)));
  const importedNow = new Set(now.filter((statement) => IMPORT.test(statement)).flatMap(wordsIn));
  let next = 0;
  let gained = false;
  for (const statement of now) {
    if (statement === kept[next]) next++;
    else if (oldImports.has(statement)) continue;
    else if (AUTOMATIC.test(statement)) return false;
    else if (FIXTURE.test(statement)) gained = true;
    else if (!IMPORT.test(statement) && !/^("""|''')[^\0]*\1\n$/.test(statement)) return false;
  }
  return gained && next === kept.length && [...oldImports].flatMap(wordsIn).every((word) => importedNow.has(word));
}

const wordsIn = (statement: string): string[] => statement.match(/\w+/g) ?? [];

/** The statements at the top of a Python module, each with its decorators and its body, and without comment lines. */
function statementsOf(source: string): string[] {
  const statements: string[] = [];
  let awaitsDefinition = false;
  let quotes: string | undefined;
  for (const line of source.split(/\r\n?|\n/)) {
    if (!quotes && /^\s*(#|$)/.test(line)) continue;
    const starts = !quotes && /^[^\s)\]}]/.test(line);
    if (starts && !awaitsDefinition) statements.push('');
    if (starts) awaitsDefinition = line.startsWith('@');
    statements.push(`${statements.pop() ?? ''}${line.trimEnd()}\n`);
    for (const [found] of line.matchAll(/"""|'''/g)) quotes = quotes === found ? undefined : (quotes ?? found);
  }
  return statements;
}
