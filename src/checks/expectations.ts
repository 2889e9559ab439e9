import { relative } from 'node:path';
import { findFiles } from '../files/find.ts';
import { look } from '../files/read.ts';
import type { Finding } from '../model/report.ts';
import { quote, quoteSome } from '../text/text.ts';
import type { FileChange } from '../workspace/workspace.ts';
import type { CommandRunner } from './commands.ts';
import type { Scene } from './scene.ts';

export function expectedFileFindings({ config, workspace }: Scene, runner: CommandRunner): Finding[] {
  const written = new Set(workspace.written());
  const isWork = (file: string): boolean => {
    const path = relative(workspace.repository.root, file);
    const stats = look(file);
    if (!stats?.isFile() || stats.size === 0) return false;
    // The snapshot reaches neither into ignored folders nor out of the repository.
    return workspace.files.has(path) ? written.has(path) : runner.isTimeOfWork(stats.ctimeMs);
  };
  const globs = config['expect-files'];
  const exceptions = globs.filter((glob) => glob.startsWith('!'));
  return globs.flatMap((glob): Finding | [] => {
    const found = exceptions.includes(glob) ? undefined : findFiles([glob, ...exceptions], config.cwd);
    if (!found || found.some(isWork)) return [];
    const what = found.length > 0 ? 'is empty, or was not written by this run' : 'was not written';
    const advice = 'See that the task asks for this file, and that `expect-files` spells it the same way.';
    return { check: 'expect-files', level: 'failure', title: `The expected file ${quote(glob)} ${what}.`, advice };
  });
}

export function expectedChangeFindings(shown: FileChange[], { config }: Scene): Finding[] {
  const failure = (title: string, advice: string): Finding[] => [
    { check: 'expect-changes', level: 'failure', title, advice },
  ];
  if (config['expect-changes'] === 'some' && shown.length === 0)
    return failure(
      'No file was changed, and `expect-changes` is `some`.',
      'See whether the task was understood and could be done.',
    );
  if (config['expect-changes'] === 'none' && shown.length > 0) {
    const title = `\`expect-changes\` is \`none\`, but these changed: ${quoteSome(shown.map(({ path }) => path))}.`;
    return failure(title, 'Say in the task that nothing may change, or take Edit and Write out of `allowed-tools`.');
  }
  return [];
}

export function answerFindings(structuredOutput: unknown): Finding[] {
  if (structuredOutput !== undefined) return [];
  const title = 'No answer that fits `json-schema` was given with the StructuredOutput tool.';
  return [
    {
      check: 'json-schema',
      level: 'failure',
      title,
      advice: 'Simplify the schema, or raise the limit that ended the run.',
    },
  ];
}
