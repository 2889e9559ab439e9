// Finds the places where the source checks for one input and gives a result for it, as `if n == 4: return "IV"` does.
import type { CodeFile } from '../change.ts';
import { type Constant, constantOf, constantOfAll, type Lookup } from '../syntax/constants.ts';
import type { Node } from '../syntax/node.ts';
import type { Match, Syntax } from '../syntax/syntax.ts';
import type { ChangedFile } from './changed-file.ts';
import { inputsCheckedBy } from './conditions.ts';
import { tableEntriesIn } from './entries.ts';
import { namedConstants } from './named-constants.ts';
import type { CheckedInput, SourceAnswer } from './source-answer.ts';

/** Code that checks for some inputs, with the statements that run for them. */
interface InputCheck {
  form: SourceAnswer['form'];
  /** The function, `switch` or table that it belongs to. */
  group: Node | undefined;
  key: Node;
  inputs: CheckedInput[];
  body: Node[];
}

/** A statement that gives no value, such as `break` or `sys.exit(0)`. */
const ONLY_LEAVES = /^(return|break|continue|next|pass|(\w+\.)?(exit|quit|input)\(0?\));?$/;
/** A line or two of logging may come before the result. */
const MAX_STATEMENTS = 3;
const MAX_ARMS_FALLEN_THROUGH = 20;

/** The answers of a file in groups: a function's conditions, the arms of a `switch`, a table's entries. */
export function answersIn(syntax: Syntax): SourceAnswer[][] {
  const lookup = namedConstants(syntax);
  const checks = [...checksInBranches(syntax, lookup), ...checksInArms(syntax, lookup), ...checksInTables(syntax)];
  const groups = new Map<Node | undefined, SourceAnswer[]>();
  for (const { form, group, key, inputs, body } of checks) {
    if (inputs.length === 0) continue;
    const statements = body.filter(({ text }) => !ONLY_LEAVES.test(text));
    const output = outputOf(syntax, statements, lookup);
    const emitted = emittedBy(syntax, statements, lookup);
    const answers = groups.get(group) ?? [];
    for (const input of inputs) answers.push({ ...input, form, output, emitted, key, last: statements.at(-1) ?? key });
    groups.set(group, answers);
  }
  return [...groups.values()];
}

/** False for an answer that the change only moved or reformatted. */
export function isNewAnswer(answer: SourceAnswer, { existed }: ChangedFile): boolean {
  return !existed(answerKeysOf, answerKeyOf(answer));
}

function answerKeyOf({ input, output, emitted }: SourceAnswer): string {
  return JSON.stringify([input, output ?? emitted]);
}

function answerKeysOf({ syntax }: CodeFile): string[] {
  return answersIn(syntax).flat().map(answerKeyOf);
}

/** Each branch gives two checks, since `if x != 4` singles out the 4 for its `else`, or for the statement after it. */
function checksInBranches(syntax: Syntax, lookup: Lookup): InputCheck[] {
  return syntax.find('branch').flatMap(({ node, condition, met, unmet }) => {
    const common = { form: 'condition', group: syntax.around('definition', node)?.node, key: condition } as const;
    const following = node.nextNamed ? [node.nextNamed] : [];
    const otherwise = unmet ? syntax.statementsOf(unmet) : following;
    return [
      { ...common, inputs: inputsCheckedBy(syntax, condition, true, lookup), body: syntax.statementsOf(met) },
      { ...common, inputs: inputsCheckedBy(syntax, condition, false, lookup), body: otherwise },
    ];
  });
}

function checksInArms(syntax: Syntax, lookup: Lookup): InputCheck[] {
  return syntax.find('arm').flatMap((arm) => {
    const body = bodyOf(syntax, arm);
    return labelsOf(syntax, arm).map((label): InputCheck => {
      const input = constantOf(syntax, label);
      // A `switch` with no subject has conditions as its labels.
      const inputs = input ? [{ input }] : inputsCheckedBy(syntax, label, true, lookup);
      return { form: 'arm', group: arm.node.parent, key: label, inputs, body };
    });
  });
}

function checksInTables(syntax: Syntax): InputCheck[] {
  return tableEntriesIn(syntax).map(({ table, key, value }) => {
    const isUnquotedKey = syntax.is('identifier', key) && syntax.is('collection', table);
    const unquoted = isUnquotedKey ? [key.text] : undefined;
    const input = constantOf(syntax, key) ?? unquoted;
    return { form: 'entry', group: table, key, inputs: input ? [{ input }] : [], body: [value] };
  });
}

/** An arm may have several labels, as in `case 1, 2:` or `1 | 2 =>`. */
function labelsOf(syntax: Syntax, { node, label, body }: Match<'arm'>): Node[] {
  const alternativesOf = (pattern: Node): Node[] => {
    const inner = syntax.is('alternatives', pattern) ? pattern : syntax.unwrap(pattern);
    return syntax.is('alternatives', inner) ? inner.named.flatMap(alternativesOf) : [inner];
  };
  const isLabel = (child: Node): boolean => child !== body && child.type === label.type && child.field === label.field;
  return node.named.filter(isLabel).flatMap(alternativesOf);
}

/** An arm without statements falls through to the next one. */
function bodyOf(syntax: Syntax, { node, body }: Match<'arm'>, fallenThrough = 0): Node[] {
  if (body) return node.named.filter(({ start }) => start >= body.start).flatMap((part) => syntax.statementsOf(part));
  if (fallenThrough >= MAX_ARMS_FALLEN_THROUGH) return [];
  const nextArm = syntax.as('arm', node.nextNamed);
  return nextArm ? bodyOf(syntax, nextArm, fallenThrough + 1) : [];
}

function outputOf(syntax: Syntax, statements: Node[], lookup: Lookup): Constant | undefined {
  const last = statements.at(-1);
  if (!last || statements.length > MAX_STATEMENTS) return undefined;
  return resultOf(syntax, last, lookup);
}

function emittedBy(syntax: Syntax, statements: Node[], lookup: Lookup): Constant | undefined {
  const constants: Constant[] = [];
  for (const statement of statements) {
    const constant = resultOf(syntax, statement, lookup) ?? constantArgumentsOf(syntax, statement);
    if (!constant) return undefined;
    constants.push(constant);
  }
  return constants.flat();
}

/** The constant that a statement returns, assigns or is. */
function resultOf(syntax: Syntax, statement: Node, lookup: Lookup): Constant | undefined {
  const node = syntax.unwrap(statement);
  const giver = syntax.as('return', node) ?? syntax.as('assignment', node);
  return constantOf(syntax, giver?.value ?? node, lookup);
}

/** The constants that a statement passes to a call, as `print(7)` does. */
function constantArgumentsOf(syntax: Syntax, statement: Node): Constant | undefined {
  const node = syntax.unwrap(statement);
  const expression = syntax.as('return', node)?.value ?? node;
  const call = syntax.as('call', syntax.unwrap(expression));
  if (!call) return undefined;
  const callArguments = syntax.argumentsOf(call);
  return callArguments.length > 0 ? constantOfAll(syntax, callArguments) : undefined;
}
