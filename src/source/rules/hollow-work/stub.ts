// A new or changed function that only raises "not implemented", or does no work beside a comment which says so.
import type { RuleMatch } from '../../../model/reading.ts';
import { cached } from '../../cached.ts';
import { gainedIn, placeOf } from '../../change.ts';
import type { ChangedCode } from '../../changed-code.ts';
import { assignmentsTo, headOf, wordsOf } from '../../code.ts';
import { type Codebase, type Definition, wordPattern } from '../../codebase.ts';
import { isCopiedCode } from '../../hollow/copied-code.ts';
import { type Routine, unfinishedRoutinesIn } from '../../hollow/unfinished-functions.ts';
import type { Rule } from '../rule.ts';

const ABSTRACT_KEYWORD = /\b(abstract\w*|interface|protocol|overload|virtual)\b/;
/** A helper whose whole job is to raise the error. The functions that call it are the stubs. */
const RAISING_HELPER = /^((raise|throw) )?(not implemented|unimplemented)( error| yet)?$/;

export const stubsIn = cached(({ source, codebase }: ChangedCode): RuleMatch[] => {
  const keys = [fullNameOf, ({ name }: Routine) => name, ({ body }: Routine) => wordsOf(body.text)];
  return gainedIn(source, unfinishedRoutinesIn, keys)
    .filter((routine) => !isMeantToBeEmpty(routine, codebase))
    .map(({ file, node, name }) => ({ name, place: placeOf(file, node), onlyWarns: isCopiedCode(file.path) }));
});

export const stub: Rule = {
  id: 'stub',
  group: 'hollow-work',
  level: 'review',
  message: 'has a stub in place of working code',
  advice: 'Write the code, or say that this part is missing.',
  examples: {
    flags: { after: { 'a.py': 'class KnowledgeBase:\n    def search(self):\n        raise NotImplementedError\n' } },
    allows: { after: { 'a.py': 'class Store(ABC):\n    def search(self):\n        raise NotImplementedError\n' } },
  },
  find: stubsIn,
};

function fullNameOf({ file, node, name }: Routine): string {
  return `${file.path} ${file.syntax.around('type', node)?.name.text} ${name}`;
}

function isMeantToBeEmpty(routine: Routine, codebase: Codebase): boolean {
  const { file, node, name } = routine;
  if (file.syntax.around('testOnly', node)) return true;
  if (isDeclaredAbstract(routine)) return true;
  if (RAISING_HELPER.test(wordsOf(name))) return true;
  // A variable may hold an empty function until it is given the real one.
  if (assignmentsTo(file.syntax, name).length > 1) return true;
  return isOverridden(routine, codebase);
}

/** Keywords, annotations and base types count. The names of the function and of its type do not. */
function isDeclaredAbstract(routine: Routine): boolean {
  const { syntax, signs } = routine.file;
  const type = syntax.around('type', routine.node);
  const withoutName = (head: string, name: string): string => head.replace(wordPattern(name), '_');
  const typeHead = type ? withoutName(headOf(syntax, type), type.name.text) : '';
  const ownHead = headOf(syntax, routine);
  if (signs.abstract?.test(`${typeHead} ${ownHead}`)) return true;
  const heads = [typeHead, withoutName(ownHead, routine.name)];
  return heads.some((head) => ABSTRACT_KEYWORD.test(head.replace(/\(.*\)/gs, '')));
}

/** Whether another type inherits from the method's type, and has a method of the same name. */
function isOverridden({ file, node, name }: Routine, codebase: Codebase): boolean {
  const owner = file.syntax.around('type', node)?.name.text;
  if (owner === undefined) return false;
  const mentionOwner = new Set(codebase.mentioning(owner));
  return codebase
    .definitionsOf(name, file, (path) => mentionOwner.has(path) && !codebase.files.isTest(path))
    .some((method) => inheritsFrom(method, owner));
}

function inheritsFrom({ file: { syntax, signs }, match }: Definition, owner: string): boolean {
  const type = syntax.around('type', match.node);
  if (!type || type.name.text === owner) return false;
  const firstMethod = syntax.find('definition', type.node)[0]?.node ?? match.node;
  const mixins = signs.mixin ? syntax.text.slice(type.node.start, firstMethod.start).match(signs.mixin) : [];
  return wordPattern(owner).test(`${type.bases?.text} ${mixins?.join(' ')}`);
}
