// The checks of what the workflow says that the task must produce.
import { quote, quoteSome } from '../text/text.ts';
import { pathsOf, realChanges } from './changes.ts';
import { type Check, failure } from './check.ts';

export const expectFiles: Check = {
  label: '`expect-files`',
  good: 'written',
  run({ config, expectedFiles }) {
    if (config['expect-files'].length === 0) return undefined;
    const advice = 'Check that the task asks for this file, and that `expect-files` spells it the same way.';
    const unwritten = expectedFiles.filter(({ state }) => state !== 'written');
    return unwritten.map(({ glob, state }) => {
      const problem = state === 'old' ? 'is empty, or was not written by this run' : 'was not written';
      return failure('not-met', `The expected file ${quote(glob)} ${problem}.`, advice);
    });
  },
};

export const expectChanges: Check = {
  // A run for an issue has this check without the input.
  label: 'Expected changes',
  good: 'met',
  run({ config, changes }) {
    const expected = config['expect-changes'];
    if (expected === 'any') return undefined;
    const paths = pathsOf(realChanges(changes));
    if (expected === 'some' && paths.length === 0) {
      const title = 'No file was changed, and `expect-changes` is `some`.';
      return [failure('not-met', title, 'Check whether the task was understood and could be done.')];
    }
    if (expected === 'none' && paths.length > 0) {
      const title = `\`expect-changes\` is \`none\`, but these changed: ${quoteSome(paths)}.`;
      const advice = 'Say in the task that nothing may change, or remove Edit and Write from `allowed-tools`.';
      return [failure('not-met', title, advice)];
    }
    return [];
  },
};

export const undone: Check = {
  label: 'Work that was sent back',
  run({ config, changes, wasSentBack }) {
    if (!wasSentBack) return undefined;
    if (realChanges(changes).length > 0) return undefined;
    if (config['expect-changes'] === 'none') return undefined;
    const title = 'The work was sent back and then undone, so nothing is changed and the task is not done.';
    const advice =
      'Read why it was sent back. If the task changes what a test expects, set `allow-test-updates: true`.';
    return [failure('not-met', title, advice)];
  },
};

export const answer: Check = {
  label: '`json-schema`',
  good: 'answered',
  run({ config, hasAnswer }) {
    if (!config['json-schema']) return undefined;
    if (hasAnswer) return [];
    const title = 'No answer that fits `json-schema` was given with the StructuredOutput tool.';
    return [failure('not-met', title, 'Simplify the schema, or raise the limit that ended the run.')];
  },
};
