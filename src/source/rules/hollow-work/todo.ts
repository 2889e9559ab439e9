import type { RuleMatch } from '../../../model/reading.ts';
import { squeeze } from '../../../text/text.ts';
import { type CodeFile, gainedIn, placeOf } from '../../change.ts';
import { wordsOf } from '../../code.ts';
import { isCopiedCode } from '../../hollow/copied-code.ts';
import { TODO } from '../../hollow/unfinished-functions.ts';
import type { Rule } from '../rule.ts';
import { stubsIn } from './stub.ts';

export const todo: Rule = {
  id: 'todo',
  group: 'hollow-work',
  level: 'warning',
  message: 'has a new TODO',
  advice: 'Check whether the task is done without it.',
  examples: {
    flags: { after: { 'a.js': '// TODO: retry\nsend();' } },
    allows: { before: { 'a.js': '// TODO: retry\nsend();' }, after: { 'a.js': 'open();\n// TODO: retry\nsend();' } },
  },
  find(change) {
    const stubLines = new Set(stubsIn(change).map(({ place }) => `${place.path}:${place.line}`));
    // The second key pairs a TODO that was only reworded.
    const keys = [({ place }: RuleMatch) => wordsOf(place.text), ({ place }: RuleMatch) => place.path];
    return gainedIn(change.source, (file) => todosOutsideStubs(file, stubLines), keys);
  },
};

function todosOutsideStubs(file: CodeFile, stubLines: Set<string>): RuleMatch[] {
  if (isCopiedCode(file.path)) return [];
  const matches: RuleMatch[] = [];
  for (const { node } of file.syntax.find('comment')) {
    if (!TODO.test(node.text)) continue;
    const functionLine = file.syntax.around('definition', node)?.node.line;
    if (stubLines.has(`${file.path}:${functionLine}`)) continue;
    const text = squeeze(node.text.split('\n').find((line) => TODO.test(line)) ?? '');
    matches.push({ place: { ...placeOf(file, node), text } });
  }
  return matches;
}
