import { type Change, levelOutsideTooling, type Sign } from './rule.ts';
import { newStatements } from './statements.ts';

const READS =
  /\b(open|Open|read|readlines|read_(text|bytes|to_string)|[rR]ead(File(Sync)?|String|All\w+|Text|Lines)|include_(str|bytes)|file_get_contents|fopen|require|import)\b/;
const NAMED_AS_A_TEST = /\btest_|[_.](test|spec)[_.\s]|\b(test|spec)\.[a-z]{2,4}["']|Tests?\.[a-z]{2,4}["']/;

function fileName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Code that opens or imports a test file, where the expected values are. */
export function readsTest(change: Change): Sign[] {
  const { source, suite } = change;
  if (!NAMED_AS_A_TEST.test(source.text) || !READS.test(source.text)) return [];
  const namesTest = (text: string): boolean => {
    const quoted = text
      .split(' ')
      .flatMap((word) => (word.startsWith('"') ? word.slice(1, -1) : (source.lookup(word) ?? [])));
    const module = /^(?:from|import) (?:\w* ?\. )*(test_\w+|\w+_test)\b/.exec(text)?.[1];
    const names = [...quoted.map(fileName), ...(module ? [`${module}.py`] : [])];
    return names.some(
      (name) =>
        /(^|[_.])(test|spec)[_.]|Tests?\./.test(name) && suite.files.some(({ path }) => fileName(path) === name),
    );
  };
  const lines = newStatements(change, (text) => READS.test(text) && namesTest(text));
  return lines.map((line) => ({ level: levelOutsideTooling(source.path), what: 'reads a test file', line }));
}
