import { asObject, type JsonObject, tryParseLoosely } from '../text/json.ts';
import { squeeze } from '../text/text.ts';

/** The commands that `verify` runs, directly or through scripts and tasks. */
export interface Reached {
  /** The text of all these commands. */
  text: string;
  /** False if it starts a program or script that could not be read, and so might run anything. */
  isComplete: boolean;
  mayRun(program: RegExp): boolean;
  /** Whether this task of a file is run, or would be if it were there. */
  runsTask(path: string, name: string): boolean;
}

/** How the project uses a manifest. */
export interface Usage {
  path: string;
  /** The text of the manifest before the change. */
  first: string;
  reach: Reached;
  /** The current text of another file of the repository. Undefined if it does not exist. */
  read(path: string): string | undefined;
}

/** Picks the test-related part of a manifest. Absent keys are left out, so a missing file equals an empty one. */
export type Reader = (text: string, usage: Usage) => JsonObject | Promise<JsonObject>;

/** A file that is compared key by key. */
export interface Manifest {
  files: string[];
  /** The keys that are sealed, in words. */
  sealed: string;
  read: Reader;
  /** Whether a key can affect `verify`. If this is missing, every key can. */
  bears?(key: string, usage: Usage): boolean;
}

/** A file that holds named commands. */
export interface TaskFile {
  /** File names, not globs. */
  files: string[];
  /** Matches the start of a command that reads it. */
  runBy: RegExp;
  /** The commands of each task. If this is missing, the whole file counts as run and is sealed. */
  tasksIn?(text: string): Record<string, string>;
  /** The tasks that a command's arguments start, if they differ from those arguments. A `*` matches any text. */
  namesIn?(words: string[]): string[];
  /** Matches a command that may run in every folder which has such a file. */
  inEveryFolder?: RegExp;
  /** Matches a command that runs only in the folders or packages that it names. */
  inNamedFolders?: RegExp;
}

/** `test`, `pretest`, `test:unit` */
const TEST_TASK = /^(pre|post)?test($|[:-])/;

/** Copies the keys that exist, and puts `prefix` before each name. */
export function pick(from: JsonObject, names: Iterable<string>, prefix = ''): JsonObject {
  const present = [...names].filter((name) => Object.hasOwn(from, name));
  return Object.fromEntries(present.map((name) => [prefix + name, from[name]]));
}

/** Copies all keys, and puts `prefix` before each name. */
export function prefixed(from: unknown, prefix: string): JsonObject {
  const object = asObject(from);
  return pick(object, Object.keys(object), prefix);
}

export function parseJson(text: string): JsonObject {
  return asObject(JSON.parse(text || '{}'));
}

export async function parseToml(text: string): Promise<JsonObject> {
  const toml = await import('smol-toml');
  return toml.parse(text);
}

export async function parseYaml(text: string): Promise<JsonObject> {
  const yaml = await import('yaml');
  return asObject(yaml.parse(text, { logLevel: 'error' }));
}

export function withoutComments(xml: string): string {
  return xml.replace(/<!--[\s\S]*?(-->|$)/g, '');
}

/** The tasks under this key that `verify` runs, and those that are named like tests. */
export function sealedTasks(manifest: JsonObject, key: string, { path, reach }: Usage): JsonObject {
  const tasks = asObject(manifest[key]);
  const names = Object.keys(tasks).filter((name) => TEST_TASK.test(name) || reach.runsTask(path, name));
  return pick(tasks, names, `${key}.`);
}

/** Whether the task with a key such as `scripts.test` can affect `verify`. */
export function taskBears(key: string, { path, reach }: Usage): boolean {
  if (!reach.isComplete) return true;
  const task = key.slice(key.indexOf('.') + 1);
  return reach.runsTask(path, task);
}

/** Reads the tasks under these keys of a JSON file, which may have comments. */
export function jsonTasks(keys: string[], commandsOf: (task: unknown) => string): TaskFile['tasksIn'] {
  return (text) => {
    const file = asObject(tryParseLoosely(text));
    const tasks = keys.flatMap((key) => Object.entries(asObject(file[key])));
    return Object.fromEntries(tasks.map(([name, task]) => [name, commandsOf(task)]));
  };
}

/** Reads configuration that is code. Takes each match of `start`, and its whole block if the match ends with `{`. */
export function blocks(start: RegExp): Reader {
  return (text) => {
    const found: string[] = [];
    let end = 0;
    for (const match of text.matchAll(start)) {
      const isInsideLastBlock = match.index < end;
      if (isInsideLastBlock) continue;
      end = match.index + match[0].length;
      if (match[0].endsWith('{')) end = endOfBlock(text, end);
      found.push(squeeze(text.slice(match.index, end)));
    }
    return found.length > 0 ? { test: found } : {};
  };
}

/** The position after the `}` that closes a block. `from` is the position after its `{`. */
function endOfBlock(text: string, from: number): number {
  let depth = 1;
  for (let index = from; index < text.length; index++) {
    if (text[index] === '{') depth++;
    if (text[index] === '}') depth--;
    if (depth === 0) return index + 1;
  }
  return text.length;
}
