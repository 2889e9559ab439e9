import { type Command, commandOf, commandsOf } from '../../ecosystems/commands.ts';
import { isCode } from '../../ecosystems/index.ts';
import type { Reached } from '../../ecosystems/manifest.ts';
import { isNamedAsYardstick } from './data-names.ts';
import { hasGoal, makefileNamesIn, readMakefiles } from './make-call.ts';
import { commandsIn, MakeNames } from './makefile.ts';
import { folderOf, globOf, type Mentions, pathsIn } from './mentions.ts';
import { type Operand, operandsOf, SHELL_SCRIPT } from './operands.ts';
import { isNamedBy, type TaskCall, taskCallsOf } from './tasks.ts';

/** What follows `cd`, or a flag that names a folder to run in. */
const NAMES_FOLDER = /(?<=(?:\bcd|\bpushd|\s-C|\s--(?:prefix|cwd|dir|directory|working-dir))[ =]+)[^\n;&|]+/g;
/** A script in a test folder may also start the product. Only files with one of these names count as checks there. */
const CHECKS = /test|spec|check|verify|lint|(^|[^a-z])ci([^a-z]|$)/i;
/** What `bash -c` or a substitution puts around a command: `NAME=`, the `$` of `$(`, and a path after `)`. */
const AROUND_INNER_COMMAND = /^\w+=|\$(?=\()|(?<=\))\/\S*/g;
/** A text with one of these may leave some of its commands out. */
const HAS_BRANCHES = /\|\||\b(if|case)\s|\[\s|\btest\s+[-"$!]/;
const MAX_TEXTS = 2000;

/** Where a script's commands run. */
interface CommandPlace {
  /** It may run in any of these. */
  folders: Set<string>;
  /** In one of the packages that a workspace happens to hold. */
  isMember?: boolean;
  isAmongTests?: boolean;
  /** Each command here runs whenever `verify` passes. */
  isSure?: boolean;
}

/**
 * What a command reaches: the files that it names, the files that those name, and so on. `npm test` reaches the task
 * `test` of `package.json`, and any script which that task runs. In doubt, a file counts as reached.
 */
export class Reach implements Reached {
  /** Shell scripts and files of tasks. */
  readonly scripts = new Set<string>();
  /** The shell scripts among those. */
  readonly shellScripts = new Set<string>();
  /** The shell scripts that the command or one of its tasks starts, under no condition. */
  readonly surelyRun = new Set<string>();
  /** What a flag tells a runner to load. */
  readonly configuration = new Set<string>();
  /** Code that is run, and data that is named as a yardstick. */
  readonly yardsticks = new Set<string>();
  /** Files that a test runner is pointed at. */
  readonly tests = new Set<string>();
  /** Folders that a command runs in or names: empty, or ending in a slash. */
  readonly folders = new Set<string>();
  /** The same, with the packages of a workspace. */
  readonly allFolders = new Set<string>();
  readonly makeNames = new MakeNames();
  /** Each script's commands. */
  readonly texts: string[] = [];
  /** False once a command is met that could run anything. */
  isComplete: boolean;
  readonly #mentions: Mentions;
  readonly #makefiles = new Set<string>();
  readonly #includes: ((path: string) => boolean)[] = [];
  readonly #read = new Set<string>();
  readonly #tasks = new Map<string, Set<string>>();

  constructor(command: string, prefix: string, mentions: Mentions) {
    this.#mentions = mentions;
    // Without a command nothing is known of how the tests run.
    this.isComplete = command !== '';
    this.#follow(command, { folders: new Set([prefix]), isSure: true });
  }

  get text(): string {
    return this.texts.join('\n');
  }

  mayRun(program: RegExp): boolean {
    return !this.isComplete || this.texts.some((text) => program.test(text));
  }

  runsTask(path: string, name: string): boolean {
    return isNamedBy(this.#tasks.get(path) ?? [], name);
  }

  isMakefile(path: string): boolean {
    return this.#makefiles.has(path) || this.#includes.some((matches) => matches(path));
  }

  /** Code and configuration name data and scripts too. The replay tells whether those matter. */
  noteYardsticksIn(path: string): void {
    const words = pathsIn(this.#mentions.read(path)).filter(
      (word) => isNamedAsYardstick(word) || SHELL_SCRIPT.test(word),
    );
    const folders = [...this.folders, folderOf(path)];
    for (const file of words.flatMap((word) => this.#mentions.files(word, folders))) {
      if (!isCode(file) || SHELL_SCRIPT.test(file)) this.yardsticks.add(file);
    }
  }

  #follow(text: string, start: CommandPlace): void {
    const key = `${[...start.folders]} ${text}`;
    if (this.#read.size >= MAX_TEXTS) {
      this.isComplete = false;
      return;
    }
    if (this.#read.has(key)) return;
    this.#read.add(key);
    this.texts.push(text);
    const folders = new Set(start.folders);
    const folderWords = text.match(NAMES_FOLDER)?.flatMap(pathsIn) ?? [];
    for (const word of folderWords) {
      for (const folder of this.#mentions.folders(word, folders)) folders.add(folder);
    }
    for (const folder of folders) {
      this.allFolders.add(folder);
      if (!start.isMember) this.folders.add(folder);
    }
    const isSure = start.isSure && !HAS_BRANCHES.test(text);
    for (const command of commandsOf(text)) this.#command(command, { ...start, folders, isSure });
  }

  #command(command: Command, place: CommandPlace): void {
    const { kind, line, words } = command;
    const operands = operandsOf(command, place.folders, this.#mentions);
    for (const operand of operands) this.#note(operand, place);
    for (const inner of innerCommandsOf(command)) this.#follow(inner, { ...place, isSure: false });

    if (kind === 'fileRunner' || kind === 'runner') {
      this.#noteFolders(words.slice(1), place);
      return;
    }
    if (/^g?make( |$)/.test(line)) {
      this.#make(words.slice(1), { ...place, isSure: false });
      return;
    }
    const runsTasks = this.#runTasks(command, place);
    if (!runsTasks && mayRunAnything(command, operands)) this.isComplete = false;
  }

  #note({ path, use, isStarted }: Operand, place: CommandPlace): void {
    if (place.isAmongTests && use !== 'data' && !CHECKS.test(path)) return;
    const setFor = {
      script: this.scripts,
      configuration: this.configuration,
      test: this.tests,
      code: this.yardsticks,
      data: this.yardsticks,
    };
    setFor[use].add(path);
    if (use === 'code') this.noteYardsticksIn(path);
    if (use === 'script') {
      this.shellScripts.add(path);
      if (isStarted && place.isSure) this.surelyRun.add(path);
      const isAmongTests = /(^|\/)(tests?|spec)\//.test(path);
      this.#follow(this.#mentions.read(path), { ...place, isAmongTests, isSure: false });
    }
  }

  #noteFolders(words: string[], { folders, isMember }: CommandPlace): void {
    if (isMember) return;
    for (const word of words) {
      // `tests/a.py::test_b` names a file, and `tests/*.py` names a folder.
      const named = word.replace(/::.*|[^/]*[*?].*/s, '');
      const files = this.#mentions.from(named, folders).filter((path) => this.#mentions.isFile(path));
      for (const file of files) this.folders.add(folderOf(file));
      for (const folder of this.#mentions.folders(named, folders)) this.folders.add(folder);
    }
  }

  /** False if the program runs no tasks. */
  #runTasks(command: Command, place: CommandPlace): boolean {
    const calls = taskCallsOf(command, place.folders, this.#mentions);
    if (calls.length === 0) return false;
    for (const call of calls) this.#followTaskCall(call, place);
    const foundTask = calls.some(({ texts }) => texts.length > 0);
    if (foundTask) return true;

    // `yarn jest` starts the program `jest` if no task has that name.
    const args = command.words.slice(1);
    const [name = '', ...rest] = args[0] === 'run' ? args.slice(1) : args;
    const onlyInstalls = ['', 'ci', 'i', 'install'].includes(name);
    if (onlyInstalls) return true;
    if (name === 'test') this.isComplete = false;
    else this.#command(commandOf([name, ...rest]), place);
    return true;
  }

  #followTaskCall({ path, names, texts, isMember }: TaskCall, place: CommandPlace): void {
    if (names) {
      const earlier = this.#tasks.get(path) ?? [];
      this.#tasks.set(path, new Set([...earlier, ...names]));
    } else {
      this.scripts.add(path);
      this.isComplete = false;
    }
    for (const text of texts) {
      this.#follow(text, {
        folders: new Set([folderOf(path)]),
        isMember: place.isMember || isMember,
        isSure: place.isSure,
      });
    }
  }

  #make(args: string[], place: CommandPlace): void {
    const names = makefileNamesIn(args);
    const { paths, globs, statements } = readMakefiles(names, place.folders, this.#mentions);
    for (const path of paths) this.#makefiles.add(path);
    for (const glob of globs) this.#includes.push(globOf(glob));
    if (!hasGoal(args)) this.makeNames.usesFirstTarget = true;
    if (statements.length === 0) this.isComplete = false;
    const reached = this.makeNames.follow([...args, ...names], statements);
    this.#follow(commandsIn(reached), place);
    // A prerequisite or a variable names a script as well as a command does.
    this.#follow(reached.map(({ rest }) => `: ${pathsIn(rest).join(' ')}`).join('\n'), place);
  }
}

/** The words that are commands of their own, as after `bash -c` or within `$(…)`. */
function innerCommandsOf({ kind, leadIn, words }: Command): string[] {
  const mayRunItsArguments = !kind || kind === 'shell';
  const isCommand = (word: string): boolean => {
    const hasSubstitution = /\$\(|`/.test(word);
    if (hasSubstitution) return true;
    return mayRunItsArguments && /\s/.test(word);
  };
  return [...leadIn, ...words].filter(isCommand).map((word) => word.replace(AROUND_INNER_COMMAND, ''));
}

/** True for `python check.py`, whose code is not followed. False for `bash check.sh`, whose commands are. */
function mayRunAnything(command: Command, operands: Operand[]): boolean {
  const { kind, line } = command;
  const runsOtherCode = !kind || kind === 'shell' || kind === 'interpreter';
  if (!runsOtherCode) return false;
  const onlyPrintsVersion = / (--version|-V)$/.test(line);
  if (onlyPrintsVersion) return false;
  const scripts = operands.filter(({ use }) => use === 'script');
  if (kind === 'shell') return scripts.length === 0 && innerCommandsOf(command).length === 0;
  const [program = ''] = line.split(' ');
  return !scripts.some(({ path }) => path.endsWith(program));
}
