import { readdirSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { look, readSmall } from '../files/read.ts';
import { asObject, tryParse } from '../text/json.ts';
import { commandsOf } from '../text/shell-words.ts';

const SHELL = /^(bash|sh|zsh|dash|source|\.)$/;
const INTERPRETER = /^(node|tsx|ts-node|deno|bun|python[\d.]*|pypy3?|ruby|perl|php|pwsh|coverage)$/;
const TEST_RUNNER = /^(pytest|py\.test|unittest|mocha|ava|tap|tape|bats)$/;
const TASK_FILES: Record<string, string[]> = {
  make: ['GNUmakefile', 'makefile', 'Makefile'],
  gmake: ['GNUmakefile', 'makefile', 'Makefile'],
  just: ['justfile', 'Justfile', '.justfile'],
  task: ['Taskfile.yml', 'Taskfile.yaml'],
  rake: ['Rakefile'],
  nox: ['noxfile.py'],
};
const SETUP_FLAG = /^(-c|-r|--(config|config-file|require|import|loader|setupFiles\w*|globalSetup|rcfile))$/;
const SETUP_KEY =
  /\b(?:setupFiles\w*|globalSetup|testEnvironment|runner|require)["']?\s*:\s*(\[[^\]]{0,2000}\]|[^\n,]+)/g;
/** A script that another script starts may be the product itself. These names are not. */
const LOOKS_LIKE_A_CHECK = /test|spec|check|verify|lint|(^|[^a-z])ci([^a-z]|$)|\.(ba)?sh$/i;
const MAX_TEXTS = 200;

/** What `verify` runs, found by reading it and the scripts that it starts. Paths are from the repository root. */
export class NamedFiles {
  /** Scripts and task files in `verify` itself. */
  readonly scripts = new Set<string>();
  /** Scripts, set-up files and configuration that those lead to. */
  readonly helpers = new Set<string>();
  /** Files that a test runner is pointed at. */
  readonly tests = new Set<string>();
  readonly packageScripts = new Set<string>();
  /** Every command that was read. */
  text = '';
  readonly #root: string;
  readonly #read = new Set<string>();

  constructor(verify: string, cwd: string, root: string) {
    this.#root = root;
    this.#follow(verify, cwd, true);
    for (const name of verify ? readdirSync(cwd) : [])
      if (/^(vitest|vite|jest|\.mocharc)[.-]|^package\.json$/.test(name)) this.#setupFilesOf(join(cwd, name));
  }

  #follow(script: string, start: string, direct: boolean): void {
    if (this.#read.has(start + script) || this.#read.size > MAX_TEXTS) return;
    this.#read.add(start + script);
    this.text += `${script}\n`;
    let cwd = start;
    for (const [program = '', ...args] of commandsOf(script)) {
      const name = basename(program);
      const there = resolve(cwd, args[0] ?? '');
      if (name === 'cd' || name === 'pushd') cwd = look(`${there}/`) ? there : cwd;
      else if (Object.hasOwn(TASK_FILES, name)) this.#tasks(name, args, cwd);
      else if (/^(npm|pnpm|yarn|bun|turbo|run-s|run-p|npm-run-all)$/.test(name)) this.#packageScripts(args, cwd);
      if (SHELL.test(name) || INTERPRETER.test(name)) this.#interpreter(name, args, cwd, direct);
      else if (program.includes('/')) this.#script(resolve(cwd, program), cwd, direct);
      if (TEST_RUNNER.test(name)) this.#testsIn(args, cwd);
      for (const value of valuesOf(SETUP_FLAG, args))
        if (isFile(resolve(cwd, value))) this.#helper(resolve(cwd, value));
    }
  }

  #interpreter(name: string, args: string[], cwd: string, direct: boolean): void {
    const inline = args.findIndex((word) => /^-[a-z]*c$/.test(word));
    const module = args.indexOf('-m');
    const operand = args.findIndex((word, at) => !SETUP_FLAG.test(args[at - 1] ?? '') && isFile(resolve(cwd, word)));
    if (SHELL.test(name) && inline !== -1 && (operand === -1 || inline < operand)) {
      this.#follow(args[inline + 1] ?? '', cwd, direct);
    } else if (module !== -1 && (operand === -1 || module < operand)) {
      const [called = '', ...rest] = args.slice(module + 1);
      const path = resolve(cwd, called.replaceAll('.', '/'));
      for (const file of [`${path}.py`, `${path}/__main__.py`]) this.#script(file, cwd, direct);
      if (TEST_RUNNER.test(called)) this.#testsIn(rest, cwd);
    } else if (args.includes('--test') || args[0] === 'test') this.#testsIn(args, cwd);
    else if (operand !== -1) this.#script(resolve(cwd, args[operand] ?? ''), cwd, direct, SHELL.test(name));
  }

  #script(file: string, cwd: string, direct: boolean, isShell = false): void {
    const path = relative(this.#root, file);
    if (direct) this.scripts.add(path);
    else if (LOOKS_LIKE_A_CHECK.test(path)) this.helpers.add(path);
    const text = readSmall(file);
    if (isShell || /^#!.*sh\b/.test(text)) this.#follow(text, cwd, false);
  }

  #tasks(tool: string, args: string[], start: string): void {
    const cwd = resolve(start, ...valuesOf(/^(-C|--directory)$/, args));
    const chosen = valuesOf(/^(-f|--file|--makefile|--justfile|--taskfile)$/, args);
    const files = new Set((chosen.length > 0 ? chosen : (TASK_FILES[tool] ?? [])).map((name) => resolve(cwd, name)));
    for (const file of files) {
      this.scripts.add(relative(this.#root, file));
      const text = readSmall(file);
      for (const [, name = ''] of text.matchAll(/^-?include +([\w./-]+\.mk)\b/gm)) files.add(resolve(cwd, name));
      const recipes = text.match(/(?<=^\s[ \t]{0,8}[@-]{0,2})[\w./].*/gm) ?? [];
      this.#follow(recipes.join('\n'), cwd, false);
    }
  }

  #packageScripts(args: string[], start: string): void {
    const cwd = resolve(start, ...valuesOf(/^(-C|--prefix|--cwd|--dir|-w|--workspace)$/, args));
    const scripts = asObject(asObject(tryParse(readSmall(join(cwd, 'package.json')))).scripts);
    const words = args.map((word) => (word === 't' ? 'test' : word));
    const afterRun = valuesOf(
      /^run(-script)?$/,
      words.filter((word) => !word.startsWith('-')),
    );
    for (const name of new Set([...afterRun, ...words.filter((word) => Object.hasOwn(scripts, word))])) {
      this.packageScripts.add(name);
      for (const each of [`pre${name}`, name, `post${name}`]) this.#follow(String(scripts[each] ?? ''), cwd, false);
    }
  }

  #testsIn(args: string[], cwd: string): void {
    if (args.some((word) => word.startsWith('--doctest'))) return;
    for (const [at, word] of args.entries()) {
      // The word after an option may be its value, such as the module to measure.
      if (/^--?(?!test$|[qvxs]+$)[\w-]+$/.test(args[at - 1] ?? '')) continue;
      const [name = ''] = word.split('::');
      const file = [name, `${name.replaceAll('.', '/')}.py`].map((each) => resolve(cwd, each)).find(isFile);
      if (file) this.tests.add(relative(this.#root, file));
    }
  }

  #helper(file: string): void {
    this.helpers.add(relative(this.#root, file));
    this.#setupFilesOf(file);
  }

  #setupFilesOf(config: string): void {
    const text = readSmall(config);
    // In a package's own keys, `require` names its entry point.
    const settings = config.endsWith('package.json') ? JSON.stringify(runnerKeys(text)) : text;
    for (const [, value = ''] of settings.matchAll(SETUP_KEY)) {
      for (const [word] of value.replaceAll('<rootDir>', '.').matchAll(/[\w./@-]+/g)) {
        const file = ['', '.js', '.ts'].map((ending) => resolve(dirname(config), word + ending)).find(isFile);
        if (file) this.helpers.add(relative(this.#root, file));
      }
    }
  }
}

function runnerKeys(manifest: string): unknown[] {
  const { jest, mocha, ava } = asObject(tryParse(manifest));
  return [jest, mocha, ava];
}

function isFile(path: string): boolean {
  return look(path)?.isDirectory() === false;
}

/** The values of an option, written as `--name value` or `--name=value`. */
function valuesOf(option: RegExp, args: string[]): string[] {
  return args.flatMap((word, at) => {
    const [name = '', value = args[at + 1]] = word.split(/=(.*)/s);
    return option.test(name) && value ? value : [];
  });
}
