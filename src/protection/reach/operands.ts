// What the files that a command names are to it.
import { posix } from 'node:path';
import type { Command } from '../../ecosystems/commands.ts';
import { all, isCode, matcher } from '../../ecosystems/index.ts';
import { TOOL_FOLDER } from '../tried-out.ts';
import { isNamedAsLimit, isNamedAsList } from './data-names.ts';
import { type Mentions, pathsIn } from './mentions.ts';

export const SHELL_SCRIPT = /\.(ba)?sh$/;
const SETUP_FLAG =
  /^(-c|-r|--(config(-file|uration)?|require|import|loader|preload|bootstrap|settings|setupFiles\w*|globalSetup|rcfile))$/;
/** The word after any other may be its value, such as the module to measure. */
const FLAG_WITHOUT_VALUE = /^(--?(test|[qvxs]+|)$|[^-]|$)/;
const INSTALLED = /(^|\/)(node_modules|vendor|\.?venv)\//;
const isTestName = matcher(({ tests }) => tests?.files);

export interface Operand {
  path: string;
  /** `code` is run. `configuration` is loaded by a flag. */
  use: 'script' | 'code' | 'configuration' | 'data' | 'test';
}

export function operandsOf({ kind, leadIn, words }: Command, folders: Set<string>, mentions: Mentions): Operand[] {
  const pieces = [...leadIn, ...words].flatMap(pathsIn);
  const program = leadIn.flatMap(pathsIn).length + Math.max(0, pathsIn(words[0] ?? '').length - 1);
  // An interpreter runs the first file that it is given, and hands it the others.
  let runsNext = kind === 'interpreter' || kind === 'shell';
  return pieces.flatMap((piece, at) => {
    const flag = pieces[at - 1] ?? '';
    const isLoaded = SETUP_FLAG.test(flag) && kind !== 'other' && kind !== 'shell';
    // `go run ./tools/check` names a folder. One outside the tools is most often the product.
    const mayBeTool = runsNext && TOOL_FOLDER.test(`${piece}/`);
    const paths = filesOf(piece, at === program || kind === 'fileRunner' || mayBeTool, folders, mentions).filter(
      (path) => !INSTALLED.test(path),
    );
    const isRun = (at === program && !kind) || (runsNext && at > program && !isLoaded && paths.length > 0);
    runsNext &&= !isRun;
    return paths.flatMap((path): Operand | [] => {
      const isScript =
        SHELL_SCRIPT.test(path) ||
        (isRun && kind === 'shell') ||
        /^#!.*\b(ba|z|da)?sh\b/.test(isCode(path) ? '' : mentions.read(path));
      if (!isScript && !isCode(path) && isYardstickData(path, { kind, flag, piece })) return { path, use: 'data' };
      if (kind === 'linter' || kind === 'reader' || isTestName(path)) return [];
      if (isLoaded) return { path, use: 'configuration' };
      if (kind === 'fileRunner') return at > program && FLAG_WITHOUT_VALUE.test(flag) ? { path, use: 'test' } : [];
      if (isScript) return { path, use: 'script' };
      return isRun ? { path, use: 'code' } : [];
    });
  });
}

/** `flag` is the word before `piece`, which is the word that names the file. */
function isYardstickData(
  path: string,
  { kind, flag, piece }: Pick<Command, 'kind'> & { flag: string; piece: string },
): boolean {
  // A file that a glob happens to match is itself being checked. So is a list that is only handed to a linter.
  if (piece.includes('*')) return isNamedAsLimit(path) && isNamedAsLimit(piece.replaceAll('/', ' '));
  if (isNamedAsLimit(path)) return true;
  const followsListFlag = flag.startsWith('-') && isNamedAsList(flag);
  if (kind === 'linter' || kind === 'reader') return followsListFlag && isNamedAsList(path);
  return isNamedAsList(path);
}

function filesOf(word: string, mayBeModule: boolean, folders: Set<string>, mentions: Mentions): string[] {
  const modules = mayBeModule ? all(({ programs }) => programs?.filesOf?.(word)) : [];
  const found = [
    ...mentions.files(word, folders),
    ...modules.flatMap((each) => mentions.from(each, folders)).filter((path) => mentions.isFile(path)),
  ];
  // A script that is not there yet would run if it were.
  return found.length === 0 && SHELL_SCRIPT.test(word) && !posix.basename(word).includes('*')
    ? mentions.from(word, folders)
    : found;
}
