// Which tasks a command asks for, and of which files.
import { posix } from 'node:path';
import { atStart, type Command } from '../../ecosystems/commands.ts';
import { all } from '../../ecosystems/index.ts';
import type { TaskFile } from '../../ecosystems/manifest.ts';
import { foldersOf } from '../../files/read.ts';
import { escapeRegExp } from '../../text/text.ts';
import type { Mentions } from './mentions.ts';

/** A glob, a negation or a variable in a command, which may select any package of a workspace. */
const MAY_SELECT_ANY = /[*!^[{$]|\.\.\./;
const TASK_FILES = all(({ tasks }) => tasks).map((file) => ({ file, runBy: atStart(file.runBy) }));

export interface TaskCall {
  path: string;
  /** The file is one of the packages that a workspace happens to hold. */
  isMember: boolean;
  /** A `*` stands for any text. Absent where all of the file is reached. */
  names?: string[];
  /** The commands of those tasks that are there. */
  texts: string[];
}

export function isNamedBy(names: Iterable<string>, task: string): boolean {
  const patterns = [...names].map((name) => name.split(/\*+/).map(escapeRegExp).join('.*'));
  return patterns.length > 0 && new RegExp(`^(${patterns.join('|')})$`).test(task);
}

/** For `npm run lint`: the task `lint` of the nearest `package.json`, with its commands. */
export function taskCallsOf({ kind, line, words }: Command, folders: Set<string>, mentions: Mentions): TaskCall[] {
  const mayRunTasks = !kind || kind === 'interpreter';
  if (!mayRunTasks) return [];
  const operands = operandWordsOf(words);
  const files = TASK_FILES.filter(({ runBy }) => runBy.test(line));
  return files.flatMap(({ file }) => {
    const names = taskNamesIn(operands, file);
    const nearest = [...folders].flatMap((folder) => nearestTo(folder, file, mentions));
    const paths = new Set([...nearest, ...membersFor(line, operands, file, mentions)]);
    return [...paths].map((path) => {
      const texts = commandsOfTasks(names, file, mentions.read(path));
      return { path, isMember: !nearest.includes(path), names, texts };
    });
  });
}

/** The words for the task runner that are no flags. What follows `--` is for the task. */
function operandWordsOf(words: string[]): string[] {
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  const pieces = words.slice(1, end).flatMap((word) => word.split(/[\s=,]/));
  return pieces.filter((word) => word !== '' && !word.startsWith('-'));
}

/** Undefined for a kind of file whose tasks cannot be told apart. A variable in a name becomes `*`. */
function taskNamesIn(operands: string[], file: TaskFile): string[] | undefined {
  if (!file.tasksIn) return undefined;
  const names = file.namesIn?.(operands) ?? operands;
  return names.map((name) => name.replace(/\$.*/, '*'));
}

function commandsOfTasks(names: string[] | undefined, file: TaskFile, text: string): string[] {
  const tasks = Object.entries(file.tasksIn?.(text) ?? { '': text });
  return tasks.filter(([name]) => !names || isNamedBy(names, name)).flatMap(([, commands]) => commands);
}

/** The nearest file, and each path on the way to it, where a new one would be found first. */
function nearestTo(folder: string, { files }: TaskFile, mentions: Mentions): string[] {
  const innermostFirst = ['', ...foldersOf(folder)].reverse();
  const paths: string[] = [];
  for (const above of innermostFirst) {
    const candidates = files.map((name) => above + name);
    paths.push(...candidates);
    if (candidates.some((path) => mentions.isFile(path))) break;
  }
  return paths;
}

/** The task files of a workspace's packages: all of them, unless the command names some by folder or by package. */
function membersFor(line: string, operands: string[], file: TaskFile, mentions: Mentions): string[] {
  const isEverywhere = file.inEveryFolder?.test(line);
  if (!isEverywhere && !file.inNamedFolders?.test(line)) return [];
  const members = file.files.flatMap((name) => mentions.named(name));
  if (isEverywhere || MAY_SELECT_ANY.test(line)) return members;
  const nameOf = (path: string): string => /"name"\s*:\s*"([^"]*)"/.exec(mentions.read(path))?.[1] ?? '';
  const chosen = members.filter((path) =>
    operands.some((word) => [posix.dirname(path), nameOf(path)].includes(posix.normalize(word))),
  );
  return chosen.length > 0 ? chosen : members;
}
