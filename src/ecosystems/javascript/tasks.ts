import { asObject } from '../../text/json.ts';
import { jsonTasks, type TaskFile } from '../manifest.ts';

export const PACKAGE_MANAGER = /npm|pnpm|yarn|bun|run-[sp]|npm-run-all/;
const INSTALLS = /^(ci|i|install|add|update|rebuild|it|cit|install(-ci)?-test)$/;
const RUNS_TESTS = /^(t|tst|it|cit|install(-ci)?-test)$/;
const INSTALL_SCRIPTS = ['install', 'prepare', 'prepublish', 'dependencies'];

/** The scripts that a package manager may run for these arguments, including the `pre` and `post` scripts. */
function scriptsFor(words: string[]): string[] {
  const names = words.map(scriptNameOf);
  // `yarn` without arguments installs.
  const installs = words.length === 0 || words.some((word) => INSTALLS.test(word));
  if (installs) names.push(...INSTALL_SCRIPTS);
  return names.flatMap((name) => [name, `pre${name}`, `post${name}`]);
}

/** `t`, `npm:test` and `web#test` all mean the script `test`. */
function scriptNameOf(word: string): string {
  if (RUNS_TESTS.test(word)) return 'test';
  return word.replace(/^(npm|pnpm|yarn):|.*#/, '');
}

/** Makes a function that lists the commands of a task. The tasks that it depends on become one call of `runner`. */
function commandsOf(runner: string): (task: unknown) => string {
  return (task) => {
    const { dependsOn = [], dependencies = [], command, options } = asObject(task);
    const candidates = [task, command, asObject(options).command, asObject(options).commands].flat();
    const commands = candidates.filter((candidate) => typeof candidate === 'string');
    // A dependency can be a string or an object, so the name at the end of every string is taken.
    const earlierTasks = JSON.stringify([dependsOn, dependencies]).match(/[\w:.-]+(?=")/g);
    if (earlierTasks) commands.unshift(`${runner} ${earlierTasks.join(' ')}`);
    return commands.join('\n');
  };
}

/** Turborepo can define `test` for a single package, as `web#test`. */
function inAnyPackage(words: string[]): string[] {
  return words.flatMap((word) => [word, `*#${word}`]);
}

export const tasks: TaskFile[] = [
  {
    files: ['package.json'],
    runBy: new RegExp(`${PACKAGE_MANAGER.source}|turbo|lerna|nx|concurrently|node --run|deno task`),
    tasksIn: jsonTasks(['scripts'], String),
    namesIn: scriptsFor,
    inEveryFolder: /^(turbo|lerna|nx)\b|\b(pnpm|yarn|bun) (turbo|lerna|nx)\b|\s(-r|--recursive|--?ws|-?-?workspaces)\b/,
    inNamedFolders: /\s(-w|--workspace|-F|--filter|workspace)[ =]/,
  },
  {
    files: ['turbo.json', 'turbo.jsonc'],
    runBy: /turbo/,
    tasksIn: jsonTasks(['tasks', 'pipeline'], commandsOf('turbo run')),
    namesIn: inAnyPackage,
    inEveryFolder: /^/,
  },
  {
    files: ['nx.json', 'project.json'],
    runBy: /nx|lerna/,
    tasksIn: jsonTasks(['targetDefaults', 'targets'], commandsOf('nx')),
    inEveryFolder: /^/,
  },
  { files: ['deno.json', 'deno.jsonc'], runBy: /deno task/, tasksIn: jsonTasks(['tasks'], commandsOf('deno task')) },
];
