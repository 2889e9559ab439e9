import type { RuleMatch } from '../../model/reading.ts';
import type { ChangedCode } from '../changed-code.ts';
import type { Codebase } from '../codebase.ts';
import type { ParsedTest } from './parsed-test.ts';

export function matchOfTest({ file, match, name }: ParsedTest): RuleMatch {
  return { name, place: { path: file.path, line: match.node.line, text: name } };
}

export function writtenTestsOf({ tests }: ChangedCode): ParsedTest[] {
  return tests.written.map(({ test }) => test);
}

/** The names of the project's own functions that a test calls. */
export function sourceFunctionsCalledBy({ file, match }: ParsedTest, codebase: Codebase): string[] {
  const names = file.syntax.find('call', match.body ?? match.node).map(({ name }) => name.text);
  return [...new Set(names)].filter((name) => codebase.isSourceFunction(name, file));
}
