import { isBuiltin } from 'node:module';
import type { Language } from '../../lexer/languages.ts';
import { type Code, endOf, isScript, type Splice, textAt } from '../code.ts';
import { type Import, importsIn } from '../imports.ts';
import { groupedBy } from '../likeness.ts';
import type { RenamedName, Renames } from './find.ts';

const ACCESS = /^(\.|\?\.|::|->)$/;
/** What hangs on these belongs to the runner. */
const RUNNER = /^(assert|expect|pytest|unittest|mock|vi|jest|chai|sinon|test|it|describe|Assert\w*|assertThat)$/;
const RUNNER_IN: Partial<Record<Language, RegExp>> = { go: /^(t|require)$/, javascript: /^t$/, typescript: /^t$/ };
/** Calls that name what they replace in a string. */
const PATCHES = /^(patch|object|setattr|getattr|hasattr|delattr|spyOn|spy|stub|method|receive|import_module)$/;

/** The index of the word that a chain such as `a.b().c` starts with. */
function rootOf(code: Code, from: number): number {
  let at = from;
  while (ACCESS.test(textAt(code, at - 1))) {
    at -= 2;
    while (/^[)\]]$/.test(textAt(code, at))) at = (code.partners.get(at) ?? 0) - 1;
  }
  return at;
}

/** Whether an import plainly comes from elsewhere than the file that defined the name. */
function isForeign(code: Code, { module }: Import, paths: string[]): boolean {
  if (isScript(code.language)) return isBuiltin(module);
  if (code.language === 'python') {
    const top = module.split('.')[0] ?? '';
    return (
      top !== '' &&
      !paths.some((path) =>
        path
          .replace(/\.\w+$/, '')
          .split('/')
          .includes(top),
      )
    );
  }
  if (code.language === 'go')
    return /^(net|os|io|fmt|errors|strings|bytes|math|time|sort|slices|reflect|testing)\b/.test(module);
  return /^(std|core|javax?|kotlinx?|System|org\.(junit|assertj|hamcrest))\b/.test(module);
}

/** The words around a token, which tell one use of a name from another. */
const contextOf = (code: Code, at: number): string =>
  ACCESS.test(textAt(code, at - 1))
    ? `${textAt(code, at - 2)}.${textAt(code, at)}`
    : [at - 1, at, at + 1].map((each) => textAt(code, each)).join(' ');

/** Decides, for the uses of one old name in a test, whether they mean the definition that was renamed. */
function meaning(code: Code, same: RenamedName[], renames: Renames): (at: number) => boolean {
  const name = same[0]?.from ?? '';
  const paths = [...same.map((each) => each.path), ...[...renames.files, ...renames.moves].map((each) => each.to)];
  const foreign = new Set<string>();
  const imported = new Set<string>();
  for (const each of importsIn(code)) {
    const words = code.tokens.slice(each.first, each.end).map((token) => token.value.split('/').at(-1) ?? '');
    for (const word of words) (isForeign(code, each, paths) ? foreign : imported).add(word);
  }
  const isNamespace = (at: number): boolean => textAt(code, at - 1) === 'as' || textAt(code, at + 2) === 'require';
  const namespaces = new Set(code.tokens.filter((_, at) => isNamespace(at)).map((token) => token.text));
  const owners = same.map((each) => each.owner);
  const isTopLevel = owners.includes(undefined);
  const needsImport = code.language === 'python' || isScript(code.language);
  const isBound =
    imported.has(name) ||
    imported.has('*') ||
    code.tokens.some((token) => /^(require|import)$/.test(token.text) && isScript(code.language));
  return (at) => {
    if (ACCESS.test(textAt(code, at - 1))) {
      const [root, qualifier] = [textAt(code, rootOf(code, at)), textAt(code, at - 2)];
      if (RUNNER.test(root) || RUNNER_IN[code.language]?.test(root) || (foreign.has(root) && !imported.has(root)))
        return false;
      const isType = /^[A-Z][a-z]/.test(qualifier) && qualifier !== 'Self' && !namespaces.has(qualifier);
      return !isType || owners.includes(qualifier) || (isTopLevel && !needsImport);
    }
    if (foreign.has(name)) return false;
    if (!needsImport) return true;
    const isKey =
      /^[({,]$/.test(textAt(code, at - 1)) && textAt(code, at + 1) === (code.language === 'python' ? '=' : ':');
    const inObject = textAt(code, code.parents[at] ?? -1) === '{' && /^[{,]$/.test(textAt(code, at - 1));
    if (isTopLevel) return isBound && !(isKey && code.language === 'python');
    return isKey || textAt(code, at - 1) === 'def' || (inObject && isScript(code.language));
  };
}

function parameterEdits(code: Code, { parameters }: Renames): Splice[] {
  const newNames = new Map(parameters.map(({ callee, from, to }) => [`${callee} ${from}`, to]));
  const sign = code.language === 'python' || code.language === 'kotlin' ? '=' : ':';
  return code.tokens.flatMap((token, at) => {
    if (textAt(code, at + 1) !== sign || !/^[(,]$/.test(textAt(code, at - 1))) return [];
    const opener = code.parents[at] ?? -1;
    const callee = textAt(code, opener - (textAt(code, opener - 1) === 'new' ? 3 : 1));
    const text = newNames.get(`${callee} ${token.text}`);
    return text && textAt(code, opener) === '(' ? [{ start: token.start, end: endOf(token), text }] : [];
  });
}

/** The edits that give a test the new names. A name that the test already uses for something else is never given. */
export function nameEdits(code: Code, renames: Renames, current: Code | undefined): Splice[] {
  const placeOf = (at: number): string => `${ACCESS.test(textAt(code, at - 1)) ? '.' : ''}`;
  const used = new Set(code.tokens.map((token, at) => placeOf(at) + token.text));
  const kept = new Set(current?.tokens.map((_, at) => contextOf(current, at)));
  const byOldName = groupedBy(renames.names, (each) => each.from);
  const meanings = new Map<string, (at: number) => boolean>();
  const edits = parameterEdits(code, renames);
  for (const [at, token] of code.tokens.entries()) {
    const same = byOldName.get(token.text);
    const to = same?.[0]?.to;
    if (token.kind === 'word' && same && to && !used.has(placeOf(at) + to) && !kept.has(contextOf(code, at))) {
      const means = meanings.get(token.text) ?? meaning(code, same, renames);
      meanings.set(token.text, means);
      if (means(at)) edits.push({ start: token.start, end: endOf(token), text: to });
    }
    const isPatched = token.kind === 'string' && PATCHES.test(textAt(code, (code.parents[at] ?? 0) - 1));
    const isTarget = isPatched && at - (code.parents[at] ?? 0) <= 1 + (token.value.includes('.') ? 0 : 6);
    if (isTarget && /^[\w.]+$/.test(token.value) && !kept.has(contextOf(code, at))) {
      const text = token.text.replace(/\w+/g, (word) => byOldName.get(word)?.[0]?.to ?? word);
      edits.push({ start: token.start, end: endOf(token), text });
    }
  }
  return edits;
}
