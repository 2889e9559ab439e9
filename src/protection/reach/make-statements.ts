// Splits the text of a makefile into its statements.

/** A rule with its recipe, an assignment, or any other line. */
export interface MakeStatement {
  kind: 'rule' | 'variable' | 'other';
  /** The targets, or the variable. */
  names: string[];
  /** What follows the names: the prerequisites, or the value. For another line, all of it. */
  rest: string;
  recipe: string[];
  /** The `if` lines that enclose the statement, followed by the whole statement. */
  text: string;
}

/** The special target. It is also the `text` of each statement that `splitPhony` makes. */
export const PHONY = '.PHONY';
/** A function that runs as soon as `make` reads the line, such as `$(shell date)`. */
export const RUNS_WHEN_READ = /\$[({](shell|eval|file|guile)\b/;

/** Such as `NAME = value`, also with `:=`, `?=` or `+=`. */
const ASSIGNMENT = /^([\w.-]+)\s*(?::{0,3}|[?+])=\s*(.*)/s;
/** Such as `test: build`. */
const RULE = /^([^:=]+?)\s*::?(?!=)(.*)/s;
const DIRECTIVE = /^(export|unexport|override|private|define|undefine|-?include|sinclude|vpath)\b/;
const CONDITIONAL = /^(ifn?(eq|def)|else|endif)\b/;
const DEFINE_START = /^(\w+ +)?define\b/;
const DEFINE_END = /^endef\b/;
const COMMENT = /(?<!\\)#.*/;

export function statementsOf(makefile: string): MakeStatement[] {
  const reader = new StatementReader();
  const lines = makefile.replace(/\\\r?\n/g, ' ').split(/\r?\n/);
  for (const line of lines) reader.read(line);
  return reader.statements.flatMap(splitPhony);
}

export function wordsIn(text: string): string[] {
  return text.match(/[\w.-]+/g) ?? [];
}

class StatementReader {
  readonly statements: MakeStatement[] = [];
  /** The open conditionals, outermost first. */
  readonly #conditions: string[] = [];
  /** The rule that a line with a tab belongs to. */
  #rule: MakeStatement | undefined;
  #isInDefine = false;

  read(rawLine: string): void {
    if (this.#rule && rawLine.startsWith('\t')) {
      this.#readRecipe(rawLine.trim(), this.#rule);
      return;
    }
    if (this.#isInDefine) {
      this.#readInDefine(rawLine.trim());
      return;
    }
    const line = rawLine.replace(COMMENT, '').trim();
    if (line === '') return;
    if (CONDITIONAL.test(line)) this.#readConditional(line);
    else this.#readStatement(line);
  }

  #readRecipe(line: string, rule: MakeStatement): void {
    if (line === '' || line.startsWith('#')) return;
    rule.recipe.push(line);
    rule.text += `\n${this.#withConditions(line)}`;
  }

  #readInDefine(line: string): void {
    if (line === '') return;
    this.statements.push(otherStatement(line, this.#withConditions(line)));
    this.#isInDefine = !DEFINE_END.test(line);
    this.#rule = undefined;
  }

  #readConditional(line: string): void {
    if (RUNS_WHEN_READ.test(line)) this.statements.push(otherStatement(line, this.#withConditions(line)));
    if (line.startsWith('if')) {
      this.#conditions.push(` ${line}`);
    } else if (line.startsWith('endif')) {
      this.#conditions.pop();
    } else {
      // An `else` is joined to its `if`.
      this.#conditions.push(`${this.#conditions.pop()} ${line}`);
    }
  }

  #readStatement(line: string): void {
    const statement = parseLine(line, this.#withConditions(line));
    this.statements.push(statement);
    this.#isInDefine = DEFINE_START.test(line);
    this.#rule = statement.kind === 'rule' ? statement : undefined;
  }

  #withConditions(line: string): string {
    return [...this.#conditions, line].join('\n');
  }
}

function parseLine(line: string, text: string): MakeStatement {
  if (DIRECTIVE.test(line)) return otherStatement(line, text);
  const [, name, value = ''] = ASSIGNMENT.exec(line) ?? [];
  if (name) return { kind: 'variable', names: [name], rest: value, recipe: [], text };
  const [, targets, tail = ''] = RULE.exec(line) ?? [];
  if (!targets) return otherStatement(line, text);
  // A recipe may follow a semicolon, as in `test: build; ./run`.
  const [rest = '', inlineRecipe] = tail.split(/;(.*)/s);
  const recipe = inlineRecipe ? [inlineRecipe.trim()] : [];
  return { kind: 'rule', names: targets.split(/\s+/), rest, recipe, text };
}

function otherStatement(line: string, text: string): MakeStatement {
  return { kind: 'other', names: [], rest: line, recipe: [], text };
}

/** `.PHONY: a b` becomes one statement for `a` and one for `b`, so that adding `b` does not look like a change to `a`. */
function splitPhony(statement: MakeStatement): MakeStatement[] {
  if (statement.names[0] !== PHONY) return [statement];
  if (statement.rest.includes('$')) return [statement];
  return wordsIn(statement.rest).map((name) => ({ kind: 'rule', names: [name], rest: '', recipe: [], text: PHONY }));
}
