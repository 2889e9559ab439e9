// Tells whether a function's body is unfinished. The `stub` rule decides whether that is meant.
import type { CodeFile } from '../change.ts';
import { commentAbove, onlyLogs, wordsOf } from '../code.ts';
import { wordPattern } from '../codebase.ts';
import { constantOf } from '../syntax/constants.ts';
import type { Node } from '../syntax/node.ts';

/** A function, or a callback that is registered under a name, as routes and commands are. */
export interface Routine {
  file: CodeFile;
  node: Node;
  name: string;
  parameters?: Node;
  body: Node;
}

/** In lower case, "todo" may be what the program is about, so it must then begin the comment. */
export const TODO = /\b(TODO|FIXME)\b(?!\.\w)|^\W*(@[Tt]odo\b|([Tt]odo|[Ff]ixme)\s*(:|\(|$))/m;

const NOT_IMPLEMENTED = /\b(not (yet )?(been )?implemented|unimplemented|implement me|to be implemented|not \w+ yet)\b/;
/** A message that gives a lasting reason, or that speaks to a subclass. */
const ON_PURPOSE =
  /support|mock|subclass|child class|derived|overrid|abstract|instead|read only|only be|type check|(must|should) (be )?implement|implemented (on|by|for(?! now))\b/;
const FOR_LATER = /\b(yet|todo|for now|later)\b/;
/** A comment such as "placeholder" or "in a real system this would upload the file". */
const ADMITS_NO_WORK =
  /\b(stub(bed)?|placeholder|for now|simulated?|pretend|implement (this|me|later)|in (a|the) (real|full|actual) \w+|(real|actual) implementation)\b/;
const DECISIONS = ['branch', 'arm', 'loop', 'lambda', 'handler'] as const;
const HOLDERS_OF_VALUES = ['return', 'collection', 'pair'] as const;
const COMPUTATIONS = ['call', 'member', 'subscript', 'branch', 'operation'] as const;
const MAX_NESTING = 8;

export function unfinishedRoutinesIn(file: CodeFile): Routine[] {
  return routinesIn(file).filter((routine) => onlyRefuses(routine) || admitsDoingNothing(routine));
}

function routinesIn(file: CodeFile): Routine[] {
  const { syntax } = file;
  const routines: Routine[] = [];
  for (const { node, name, parameters, body } of syntax.find('definition')) {
    if (body) routines.push({ file, node, name: name.text, parameters, body });
  }
  for (const { node, body } of syntax.find('lambda')) {
    const call = syntax.around('call', node);
    if (!body || !call) continue;
    const [label, ...rest] = syntax.argumentsOf(call);
    if (!label || !syntax.is('string', label)) continue;
    if (rest.includes(node)) routines.push({ file, node, name: label.text, body });
  }
  return routines;
}

/** Whether the first thing that it does is to say "not implemented", and it does nothing after that. */
function onlyRefuses({ file, body }: Routine): boolean {
  const statements = file.syntax.statementsOf(body);
  const firstAction = statements.find((statement) => !isIdle(file, statement) || refuses(file, statement));
  if (!firstAction || !refuses(file, firstAction)) return false;
  if (file.syntax.is('raise', file.syntax.unwrap(firstAction))) return true;
  const stops = (statement: Node): boolean => refuses(file, statement) || /^(abort|exit)\(/.test(statement.text);
  return statements.every((statement) => isIdle(file, statement) || stops(statement));
}

function refuses({ syntax, signs }: CodeFile, statement: Node): boolean {
  const { text } = statement;
  const isKnownRefusal = signs.refusal?.test(text) === true;
  if (!isKnownRefusal && !/implement|yet|todo/i.test(text)) return false;
  if (DECISIONS.some((capture) => syntax.find(capture, statement).length > 0)) return false;
  const messages = syntax.find('string', statement).map(({ node }) => wordsOf(node.text));
  const wholeMessage = messages.join(' ');
  if (ON_PURPOSE.test(wholeMessage) && !FOR_LATER.test(wholeMessage)) return false;
  if (isKnownRefusal) return true;

  const saysNotImplemented = messages.some((words) => /\bimplement/.test(words) && NOT_IMPLEMENTED.test(words));
  const raises = syntax.is('raise', syntax.unwrap(statement));
  if (!raises) return saysNotImplemented && syntax.find('call', statement).length > 0;
  if (saysNotImplemented || TODO.test(text)) return true;
  return messages.some((words) => /^todo( implement.*)?$|^not supported yet$/.test(words));
}

function admitsDoingNothing(routine: Routine): boolean {
  const { file, node, name, body } = routine;
  if (!file.syntax.statementsOf(body).every((statement) => isIdle(file, statement))) return false;
  if (usesState(routine)) return false;

  const above = commentAbove(file.syntax, node)?.text ?? '';
  if (admitsNoWork(above, name)) return true;
  if (TODO.test(above) && /\bimplement\b/i.test(above)) return true;
  const comments = file.syntax.find('comment', node).map((comment) => comment.node.text);
  return comments.some((comment) => TODO.test(comment) || admitsNoWork(comment, name));
}

/** Whether its last statement reads or sets something outside the function, as a getter or a setter does. */
function usesState({ file: { syntax }, body, parameters }: Routine): boolean {
  const lastStatement = syntax.statementsOf(body).at(-1);
  if (!lastStatement) return false;
  const returned = syntax.as('return', syntax.unwrap(lastStatement))?.value;
  const result = syntax.unwrap(returned ?? lastStatement);
  const locals = syntax.find('assignment', body).map(({ target }) => target.text);
  if (syntax.is('assignment', result)) return locals.at(-1) !== '_';
  if (!syntax.is('identifier', result)) return false;
  // A name that is neither a parameter nor a local reads state, or is a call without brackets.
  return !wordPattern(result.text).test(`${parameters?.text} ${locals.join(' ')} true false`);
}

function admitsNoWork(comment: string, functionName: string): boolean {
  const words = wordsOf(comment);
  const admission = ADMITS_NO_WORK.exec(words) ?? /\bnot (yet )?implemented\b/.exec(words);
  if (!admission) return false;
  // The comment of `placeholder()` may well speak of a placeholder.
  if (wordsOf(functionName).includes(admission[0])) return false;
  return !ON_PURPOSE.test(words);
}

/** Whether a statement only logs, or passes on literals and names. */
function isIdle(file: CodeFile, statement: Node, depth = 0): boolean {
  const { syntax, signs } = file;
  const node = syntax.unwrap(statement);
  if (node.named.length === 0) return true;
  if (syntax.is('string', node)) return !computesText(file, node);
  if (onlyLogs(syntax, node)) return true;
  if (depth > MAX_NESTING) return false;
  const areIdle = (nodes: Node[]): boolean => nodes.every((each) => isIdle(file, each, depth + 1));
  const call = syntax.as('call', node);
  if (call) return signs.wrappers?.test(node.text) === true && areIdle(syntax.argumentsOf(call));
  const assignment = syntax.as('assignment', node);
  if (assignment) return syntax.is('identifier', assignment.target) && areIdle([assignment.value]);
  const holdsValues = HOLDERS_OF_VALUES.some((capture) => syntax.is(capture, node));
  if (holdsValues && areIdle(node.named)) return true;
  return constantOf(syntax, node) !== undefined;
}

/** Whether a string has more than plain names filled into it. */
function computesText({ syntax }: CodeFile, string: Node): boolean {
  return COMPUTATIONS.some((capture) => syntax.find(capture, string).length > 0);
}
