import { posix } from 'node:path';
import { type Code, endOf, type Splice, textAt } from '../code.ts';
import { importsIn } from '../imports.ts';
import type { Renames } from './find.ts';
import { splitImport } from './split-import.ts';

/** Calls and keywords that the path of a module follows. */
const LOADS =
  /^(from|import|require(_relative|_once|Actual)?|include(_once)?|(do|un|doUn)?[mM]ock|unstable_mockModule|importActual|importMock)$/;
const EXTENSION = /\.([cm]?[jt]sx?|rb|php)$/;

const stemOf = (path: string): string => path.replace(EXTENSION, '');

/** How a test writes the file `to`, if it writes the file `from` as `specifier`. Undefined if that is another file. */
function respelled(
  specifier: string,
  folder: string,
  isRelative: boolean,
  from: string,
  to: string,
): string | undefined {
  const extension = EXTENSION.exec(specifier)?.[0] ?? '';
  const [alias = ''] = /^([@~#$]\w*\/|#)/.exec(specifier) ?? [];
  const written = stemOf(isRelative ? posix.join(folder, specifier) : specifier.slice(alias.length)).replace(/\/$/, '');
  const [old, now] = [from, to].map((path) =>
    /\/index$/.test(written) || extension ? stemOf(path) : stemOf(path).replace(/(^|\/)index$/, '') || '.',
  );
  if (old === undefined || now === undefined || !`/${old}`.endsWith(`/${written}`)) return undefined;
  const root = old.slice(0, -written.length);
  // A bare name is a package, unless the language looks for it under `lib`.
  const mayHaveRoot = !isRelative && (alias !== '' || written.includes('/') || from.endsWith('.rb'));
  if ((root !== '' && !mayHaveRoot) || !now.startsWith(root)) return undefined;
  const ending = extension === posix.extname(from) && !/\.ts/.test(posix.extname(to)) ? posix.extname(to) : extension;
  if (!isRelative) return alias + now.slice(root.length) + ending;
  const relative = posix.relative(`/${folder}`, `/${now}`) + ending;
  return relative.startsWith('.') || !specifier.startsWith('.') ? relative : `./${relative}`;
}

/** Go imports a folder, by a path that ends with it. */
function respelledFolder(specifier: string, from: string, to: string): string | undefined {
  const old = posix.dirname(from);
  return specifier.endsWith(`/${old}`) ? posix.join(specifier.slice(0, -old.length), posix.dirname(to)) : undefined;
}

/** For the languages that name a module in a string. */
export function specifierEdits(path: string, code: Code, { files, moves }: Renames): Splice[] {
  const folder = posix.dirname(path);
  const spell = (specifier: string, candidates: Renames['files'], loader = ''): string | undefined => {
    const isRelative = specifier.startsWith('.') || loader === 'require_relative';
    for (const { from, to } of candidates) {
      const now =
        code.language === 'go'
          ? respelledFolder(specifier, from, to)
          : respelled(specifier, folder, isRelative, from, to);
      if (now !== undefined) return now;
    }
    return undefined;
  };
  const imports = importsIn(code);
  const edits = imports.flatMap((each) => {
    const module = spell(each.module, files) ?? each.module;
    const destination = (name: string, written: string) => ({
      module:
        spell(
          each.module,
          moves.filter((move) => move.name === name),
        ) ?? module,
      written,
    });
    return splitImport(code, each, module, destination) ?? [];
  });
  const imported = new Set(imports.map((each) => each.moduleFirst));
  for (const [at, token] of code.tokens.entries()) {
    const loader = textAt(code, at - (textAt(code, at - 1) === '(' ? 2 : 1));
    const now =
      token.kind === 'string' && (imported.has(at) || LOADS.test(loader)) && spell(token.value, files, loader);
    if (now) edits.push({ start: token.start + 1, end: endOf(token) - 1, text: now });
  }
  return edits;
}
