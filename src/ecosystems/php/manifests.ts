import { jsonTasks, type Manifest, parseJson, sealedTasks, type TaskFile, taskBears } from '../manifest.ts';

export const composerJson: Manifest = {
  files: ['composer.json'],
  sealed: 'the scripts that `verify` runs',
  read: (text, usage) => sealedTasks(parseJson(text), 'scripts', usage),
  bears: taskBears,
};

export const composerScripts: TaskFile = {
  files: ['composer.json'],
  runBy: /composer/,
  tasksIn: jsonTasks(['scripts'], commandsOfScript),
  namesIn(words) {
    // These commands also run event scripts, such as `post-install-cmd`.
    const runsEvents = words.some((word) => /^(install|update|dump-?autoload)$/.test(word));
    return runsEvents ? [...words, '*-cmd', '*-autoload-dump'] : words;
  },
};

/** A script may be a list of commands. `@php` and `@composer` start those programs, and `@name` runs another script. */
function commandsOfScript(script: unknown): string {
  const commands = [script].flat().join('\n');
  return commands.replace(/^@(php|composer)?/gm, (_, program) => program ?? 'composer ');
}
