import { readdirSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { look, readSmall } from '../../files/read.ts';
import { commandsOf } from '../../text/shell-words.ts';
import { commandsIn, MakeNames, statementsOf } from './makefile.ts';
import { scriptCallOf, scriptsIn, scriptsNamed } from './package-scripts.ts';
import * as programs from './programs.ts';
import { valuesOf } from './programs.ts';
import { isFile, setupFilesOf } from './setup-files.ts';

const SETUP_FLAG =
  /^(-c|-r|--(config|config-file|configuration|require|import|loader|preload|bootstrap|settings|setupFiles\w*|globalSetup|rcfile))$/;
const RUNNER_CONFIG = /^(vitest|vite|jest|\.mocharc|phpunit|bunfig)[.-]|^package\.json$/;
/** A script that another script starts may be the product itself. These names are not. */
const LOOKS_LIKE_A_CHECK = /test|spec|check|verify|lint|(^|[^a-z])ci([^a-z]|$)|\.(ba)?sh$/i;
const MAX_TEXTS = 1000;

/** Where a command stands. */
interface Place {
  cwd: string;
  /** In the first command itself, not in a script that it starts. */
  direct?: boolean;
  /** In one of the packages that a workspace happens to hold. */
  inMember?: boolean;
}

/** What a command runs, found by reading it and the scripts that it starts. Paths are from the repository root. */
export class Reach {
  /** Scripts in the command itself, and files of tasks. */
  readonly scripts = new Set<string>();
  /** Scripts, set-up files and configuration that those lead to. */
  readonly helpers = new Set<string>();
  /** Files that a test runner is pointed at. */
  readonly tests = new Set<string>();
  /** Folders that a command runs in or a runner is pointed at: empty, or ending in a slash. */
  readonly folders = new Set<string>();
  readonly makefiles = new Set<string>();
  readonly makeNames = new MakeNames();
  /** Every command that is reached. */
  text = '';
  /** False if it starts a program or script that could not be read, and so might run anything. */
  isComplete = true;
  installs = false;
  readonly #root: string;
  readonly #tracked: Iterable<string>;
  readonly #read = new Set<string>();
  readonly #scriptNames = new Map<string, Set<string>>();

  constructor(command: string, cwd: string, root: string, tracked: Iterable<string> = []) {
    this.#root = root;
    this.#tracked = tracked;
    // Without a command nothing is known of how the tests run.
    this.isComplete = command !== '';
    this.#follow(command, { cwd, direct: true });
    for (const folder of command ? this.folders : []) this.#runnerConfigIn(join(root, folder));
  }

  /** Whether a program that this matches may run. */
  mayRun(program: RegExp): boolean {
    return !this.isComplete || program.test(this.text);
  }

  /** Whether this script of a manifest is run, or would be if it were there. */
  runsScript(manifest: string, name: string): boolean {
    return scriptsNamed(this.#scriptNames.get(manifest) ?? []).test(name);
  }

  #follow(script: string, start: Place): void {
    if (this.#read.has(start.cwd + script)) return;
    if (this.#read.size > MAX_TEXTS) {
      this.isComplete = false;
      return;
    }
    this.#read.add(start.cwd + script);
    this.text += `${script}\n`;
    let place = start;
    this.#folder(place.cwd, place);
    for (const [program = '', ...args] of commandsOf(script)) {
      if (program === 'cd' || program === 'pushd') place = this.#enter(args[0] ?? '', place);
      else this.#command(program, args, place);
    }
  }

  #enter(folder: string, place: Place): Place {
    const cwd = resolve(place.cwd, folder);
    if (look(`${cwd}/`)) this.#folder(cwd, place);
    else this.isComplete = false;
    return look(`${cwd}/`) ? { ...place, cwd } : place;
  }

  #command(program: string, args: string[], place: Place): void {
    const name = basename(program);
    const isBunsOwn = name === 'bun' && (args[0] === 'test' || args.some((word) => isFile(resolve(place.cwd, word))));
    const file = resolve(place.cwd, program);
    const isOwnScript = program.includes('/') && !/(^|\/)(node_modules|vendor|\.?venv)\//.test(program);
    if (isOwnScript && !this.#path(file).startsWith('../')) this.#script(file, place);
    if (programs.MAKE.test(name)) this.#make(args, place);
    else if (Object.hasOwn(programs.TASK_FILES, name)) this.#tasks(name, args, place);
    else if (name === 'node' && args[0] === '--run') this.#packageScripts('npm', args.slice(1), place);
    else if ((programs.PACKAGE_MANAGER.test(name) && !isBunsOwn) || programs.MONOREPO_TOOL.test(name))
      this.#packageScripts(name, args, place);
    else if (programs.SHELL.test(name) || programs.INTERPRETER.test(name)) this.#interpreter(name, args, place);
    else if (programs.TAKES_TEST_FILES.test(name)) this.#testsIn(args, place);
    else if (!programs.SELF_CONTAINED.test(name) && !(isOwnScript && isShellScript(file))) this.isComplete = false;
    for (const value of valuesOf(SETUP_FLAG, args)) {
      const config = resolve(place.cwd, value);
      if (isFile(config)) this.#helpers([config, ...setupFilesOf(config)]);
    }
  }

  #interpreter(name: string, args: string[], place: Place): void {
    const isShell = programs.SHELL.test(name);
    const inline = args.findIndex((word) => /^-[a-z]*c$/.test(word));
    const module = args.indexOf('-m');
    const operand = args.findIndex(
      (word, at) => !SETUP_FLAG.test(args[at - 1] ?? '') && isFile(resolve(place.cwd, word)),
    );
    if (isShell && inline !== -1 && (operand === -1 || inline < operand)) {
      this.#follow(args[inline + 1] ?? '', place);
    } else if (module !== -1 && (operand === -1 || module < operand)) {
      const [called = '', ...rest] = args.slice(module + 1);
      const path = resolve(place.cwd, called.replaceAll('.', '/'));
      for (const file of [`${path}.py`, `${path}/__main__.py`]) this.#script(file, place);
      this.#command(called, rest, place);
    } else if (args.includes('--test') || args[0] === 'test') this.#testsIn(args, place);
    else if (operand !== -1) {
      const file = resolve(place.cwd, args[operand] ?? '');
      if (!/\/(node_modules|vendor)\//.test(`/${this.#path(file)}`)) this.#script(file, place, isShell);
      this.isComplete &&= isShell || /(^|\/)bin\/activate$/.test(file);
    } else this.isComplete &&= /^(--version|-[vV]|report|xml|html)$/.test(args[0] ?? '');
  }

  #script(file: string, place: Place, isShell = false): void {
    const path = this.#path(file);
    if (place.direct) this.scripts.add(path);
    else if (LOOKS_LIKE_A_CHECK.test(path)) this.helpers.add(path);
    if (/\/bin\/activate$/.test(file)) return;
    if (isShell || isShellScript(file)) this.#follow(readSmall(file), { ...place, direct: false });
  }

  #make(args: string[], place: Place): void {
    const cwd = resolve(place.cwd, ...valuesOf(/^(-C|--directory)$/, args));
    const chosen = valuesOf(/^(-f|--file|--makefile)$/, args);
    const names = chosen.length > 0 ? chosen : ['GNUmakefile', 'makefile', 'Makefile'];
    const files = new Set(names.map((name) => resolve(cwd, name)));
    const statements = [];
    for (const file of files) {
      this.scripts.add(this.#path(file));
      this.makefiles.add(this.#path(file));
      const text = readSmall(file);
      statements.push(...statementsOf(text));
      for (const [, list = ''] of text.matchAll(/^[-s]?include +([^#\n]+)/gm))
        for (const name of list.trim().split(/\s+/)) {
          if (/[$*]/.test(name)) this.isComplete = false;
          else if (/\.mk$|makefile/i.test(name)) files.add(resolve(cwd, name));
        }
    }
    const isGoal = (word: string, at: number): boolean =>
      !/^-|=|^\d+$/.test(word) && !/^(-[CfIoW]|--(directory|file|makefile))$/.test(args[at - 1] ?? '');
    this.makeNames.usesFirstTarget ||= !args.some(isGoal);
    const reached = this.makeNames.follow([...args, ...names], statements);
    this.isComplete &&= statements.length > 0;
    this.#follow(commandsIn(reached), { ...place, cwd, direct: false });
  }

  #tasks(tool: string, args: string[], place: Place): void {
    const chosen = valuesOf(/^(-f|--justfile|--taskfile|--rakefile|--noxfile)$/, args);
    this.isComplete = false;
    for (const name of chosen.length > 0 ? chosen : (programs.TASK_FILES[tool] ?? [])) {
      const file = resolve(place.cwd, name);
      this.scripts.add(this.#path(file));
      const recipes = readSmall(file).match(/(?<=^\s[ \t]{0,8}[@-]{0,2})[\w./].*/gm) ?? [];
      this.#follow(recipes.join('\n'), { ...place, direct: false });
    }
  }

  #packageScripts(program: string, args: string[], place: Place): void {
    const { manifests, inMembers, names, installs, operands } = scriptCallOf(program, args, place.cwd, this.#members);
    const isCalled = scriptsNamed(names);
    let found = installs;
    for (const manifest of manifests) {
      const path = this.#path(manifest);
      this.#scriptNames.set(path, new Set([...(this.#scriptNames.get(path) ?? []), ...names]));
      for (const [, commands] of scriptsIn(manifest).filter(([name]) => isCalled.test(name))) {
        found = true;
        this.#follow(commands, { cwd: dirname(manifest), inMember: place.inMember || inMembers });
      }
    }
    this.installs ||= installs;
    this.isComplete &&= !programs.MONOREPO_TOOL.test(program);
    // `yarn jest` starts the program, where no script has that name.
    const [called = '', ...rest] = operands[0] === 'run' ? operands.slice(1) : operands;
    if (!found) this.#command(called === 'test' ? '' : called, rest, { ...place, direct: false });
  }

  readonly #members = (): string[] =>
    [...this.#tracked]
      .filter((path) => `/${path}`.endsWith('/package.json') && !path.includes('node_modules/'))
      .map((path) => join(this.#root, path));

  #testsIn(args: string[], place: Place): void {
    for (const [at, word] of args.entries()) {
      const [name = ''] = word.split('::');
      const path = resolve(place.cwd, name.replace(/[^/]*[*?].*/s, ''));
      if (look(path)) this.#folder(isFile(path) ? dirname(path) : path, place);
      // The word after an option may be its value, such as the module to measure.
      if (/^--?(?!test$|[qvxs]+$)[\w-]+$/.test(args[at - 1] ?? '')) continue;
      const file = [name, `${name.replaceAll('.', '/')}.py`].map((each) => resolve(place.cwd, each)).find(isFile);
      if (file && !args.some((each) => each.startsWith('--doctest'))) this.tests.add(this.#path(file));
    }
  }

  #runnerConfigIn(folder: string): void {
    for (const name of look(`${folder}/`) ? readdirSync(folder) : []) {
      if (!RUNNER_CONFIG.test(name) || (name.startsWith('jest') && !this.mayRun(/jest/))) continue;
      this.#helpers(setupFilesOf(join(folder, name)));
    }
  }

  #helpers(files: string[]): void {
    for (const file of files) this.helpers.add(this.#path(file));
  }

  #folder(folder: string, { inMember }: Place): void {
    const path = this.#path(folder);
    if (!inMember && !path.startsWith('..')) this.folders.add(path && `${path}/`);
  }

  #path(file: string): string {
    return relative(this.#root, file);
  }
}

function isShellScript(file: string): boolean {
  return /^#!.*\b(ba|z|da)?sh\b/.test(readSmall(file));
}
