// Which targets and variables of a makefile a run of `make` can depend on.
import type { Manifest } from '../../ecosystems/manifest.ts';
import { type MakeStatement, PHONY, RUNS_WHEN_READ, statementsOf, wordsIn } from './make-statements.ts';

/** Make itself, its built-in rules or the programs that it starts read these without being told to. */
const IMPLICIT_VARIABLE = /^(\..*|SHELL|V?PATH|(GNU)?MAKE\w*|\w*FLAGS|CC|CXX|CPP|AR|RM|LD\w*)$/;
/** Make's own targets, suffix rules, patterns, and names that are computed. */
const SPECIAL_TARGET = /^\.[A-Z_]+$|^\.\w{1,3}(\.\w{1,3})?$|[%$*?]/;
/** A name that is built from a variable, as in `$($(name))`, or a line that exposes every variable. */
const COMPUTED_NAME = /\$[({][\w.-]*\$|\.VARIABLES|\.EXPORT_ALL_VARIABLES|^export$/m;
/** A wildcard, a pattern or a function, as in `*.c`, `%.o` and `$(SOURCES:.c=.o)`. */
const STANDS_FOR_FILES = /[%*]|\$[({]\w+[ :]/;
/** Such as `$(addprefix test-,$(NAMES))`. */
const FUNCTION_CALL = /\$[({]\w+ /;
/** Such as `$(NAME)`, but not the shell's `$$(date)`. */
const PLAIN_VARIABLE = /(?<!\$)\$[({]([\w.-]+)[)}]/g;
const MAX_EXPANSIONS = 5;
const MAX_EXPANDED = 100_000;

/** The built-in rules lead from `a` to `a.o` to `a.c`, so those count as one target. */
const stemOf = (target: string): string => (wordsIn(target).at(-1) ?? target).replace(/(?<=.)\..*/, '');

/** The target that `make` alone builds, unless `.DEFAULT_GOAL` names another. */
function firstTarget(statements: MakeStatement[]): string | undefined {
  const rules = statements.filter(({ kind, text }) => kind === 'rule' && text !== PHONY);
  return rules.flatMap(({ names }) => names).find((name) => !/^\.[^/]*$|%/.test(name));
}

/** The targets and variables that a run of `make` can depend on. It errs towards more. */
export class MakeNames {
  /** Whether `make` is run without a target. */
  usesFirstTarget = false;
  /** The targets that were asked for or are needed, and what their rules may name. */
  readonly #targets = new Set<string>();
  readonly #variables = new Set<string>(Object.keys(process.env));
  #everyVariable = false;
  #everyTarget = false;
  /** Whether a pattern or a function stands for files that are not spelled out. */
  #everyFile = false;

  has({ kind, names, rest, text }: MakeStatement): boolean {
    if (kind === 'other' || RUNS_WHEN_READ.test(rest)) return true;
    if (names[0] === '.DEFAULT_GOAL') return this.usesFirstTarget;
    if (kind === 'variable') return names.some((name) => this.#readsVariable(name));
    return names.some((name) => this.#needsTarget(name, text === PHONY));
  }

  #readsVariable(name: string): boolean {
    return this.#everyVariable || this.#variables.has(name) || IMPLICIT_VARIABLE.test(name);
  }

  #needsTarget(name: string, isPhony: boolean): boolean {
    if (this.#everyTarget) return true;
    if (this.#targets.has(stemOf(name))) return true;
    if (SPECIAL_TARGET.test(name)) return true;
    const looksLikeFile = !isPhony && /[./]/.test(name);
    return this.#everyFile && looksLikeFile;
  }

  /** Adds what these arguments of `make` lead to, and returns all the statements that are reached. */
  follow(args: string[], statements: MakeStatement[]): MakeStatement[] {
    const hasComputedTarget = args.some((word) => /^[^=]*\$/.test(word));
    if (hasComputedTarget) this.#everyTarget = true;
    for (const word of args.flatMap(wordsIn)) {
      this.#targets.add(stemOf(word));
      this.#variables.add(word);
    }
    if (this.usesFirstTarget) this.#targets.add(stemOf(firstTarget(statements) ?? ''));
    const reached = new Set<MakeStatement>();
    // Each reached statement may lead to more, so the search repeats until a pass finds none.
    let sizeBefore = -1;
    while (sizeBefore < reached.size) {
      sizeBefore = reached.size;
      for (const statement of statements) {
        if (reached.has(statement) || !this.has(statement)) continue;
        reached.add(statement);
        this.#learnFrom(statement);
      }
    }
    return statements.filter((statement) => reached.has(statement));
  }

  #learnFrom({ kind, rest, recipe, text }: MakeStatement): void {
    for (const word of wordsIn(text)) this.#variables.add(word);
    const calls = recipe.filter((line) => /make/i.test(line));
    for (const word of wordsIn([rest, ...calls].join(' '))) this.#targets.add(stemOf(word));
    if (STANDS_FOR_FILES.test(rest)) this.#everyFile = true;
    if (COMPUTED_NAME.test(text)) this.#everyVariable = true;
    if (kind === 'rule' && FUNCTION_CALL.test(rest)) this.#everyTarget = true;
  }
}

/** The commands of these statements, with plain variables filled in. One that has several values is left as it is. */
export function commandsIn(statements: MakeStatement[]): string {
  const values = new Map<string, string | undefined>([['MAKE', 'make']]);
  const assignments = statements.filter(({ kind }) => kind === 'variable');
  for (const { names, rest } of assignments) {
    for (const name of names) values.set(name, values.has(name) ? undefined : rest);
  }
  let text = statements.flatMap(({ recipe }) => recipe).join('\n');
  for (let depth = 0; depth < MAX_EXPANSIONS && text.length < MAX_EXPANDED; depth++) {
    text = text.replace(PLAIN_VARIABLE, (whole, name) => values.get(name) ?? whole);
  }
  // `@`, `+` and `-` before a command are for `make` itself.
  return text.replace(/^[@+\s-]+/gm, '');
}

const NOT_REACHED = ' (not reached)';

/** The text of each target and variable by its name, so that two versions of a makefile can be compared. */
function settingsIn(makefile: string, makeNames: MakeNames): Record<string, string> {
  const statements = statementsOf(makefile);
  const settings = new Map<string, string>();
  const order: string[] = [];
  for (const statement of statements) {
    const isReached = makeNames.has(statement);
    const name = statement.names.join(' ') || statement.rest;
    const key = isReached ? name : name + NOT_REACHED;
    settings.set(key, `${settings.get(key) ?? ''}${statement.text}\n`);
    // The order matters, since `:=` takes the values that stand above it.
    if (isReached && statement.kind !== 'rule') order.push(key);
  }
  if (order.length > 1) settings.set('the order of the variables', order.join('\n'));
  if (makeNames.usesFirstTarget) settings.set('the first target', firstTarget(statements) ?? '');
  return Object.fromEntries(settings);
}

/** For the files that `make` reads when `verify` runs, whatever their names. */
export const makefileUnder = (makeNames: MakeNames): Manifest => ({
  files: [],
  sealed: 'the targets that `verify` reaches, and the variables that those read',
  read: (text) => settingsIn(text, makeNames),
  bears: (key) => !key.endsWith(NOT_REACHED),
});
