// The files that a command names, and how it uses each.
import { posix } from 'node:path';
import type { Command } from '../../ecosystems/commands.ts';
import { all, isCode, matcher } from '../../ecosystems/index.ts';
import { TOOL_FOLDER } from '../tried-out.ts';
import { isNamedAsLimit, isNamedAsList } from './data-names.ts';
import { type Mentions, pathsIn } from './mentions.ts';

export const SHELL_SCRIPT = /\.(ba)?sh$/;
const SETUP_FLAG =
  /^(-c|-r|--(config(-file|uration)?|require|import|loader|preload|bootstrap|settings|setupFiles\w*|globalSetup|rcfile))$/;
/** A flag that takes no value, or no flag at all. The word after another flag may be its value, as in `--cov app`. */
const FLAG_WITHOUT_VALUE = /^(--?(test|[qvxs]+|)$|[^-]|$)/;
const SHELL_SHEBANG = /^#!.*\b(ba|z|da)?sh\b/;
const INSTALLED = /(^|\/)(node_modules|vendor|\.?venv)\//;
const isTestName = matcher(({ tests }) => tests?.files);

export interface Operand {
  path: string;
  /** `code` is run. `configuration` is loaded by a flag. */
  use: 'script' | 'code' | 'configuration' | 'data' | 'test';
  /** Whether the command starts this very file, and does not only name it. */
  isStarted: boolean;
}

/** One word of a command, with what its position says about it. */
interface CommandWord {
  kind: Command['kind'];
  text: string;
  /** The word before it. */
  flag: string;
  /** Whether it comes after the program's name. */
  isArgument: boolean;
  /** Whether it follows a flag such as `--config`. */
  isLoaded: boolean;
  /** Whether it is the program, or the file that an interpreter runs. */
  isRun: boolean;
}

/** For `python check.py baseline.json`: `check.py` as code, and `baseline.json` as data. */
export function operandsOf({ kind, leadIn, words }: Command, folders: Set<string>, mentions: Mentions): Operand[] {
  const pieces = [...leadIn, ...words].flatMap(pathsIn);
  const programIndex = leadIn.flatMap(pathsIn).length + Math.max(0, pathsIn(words[0] ?? '').length - 1);
  const mayLoadFiles = kind !== 'other' && kind !== 'shell';
  // An interpreter runs the first file that it is given, and passes the others to that file.
  let runsNextFile = kind === 'interpreter' || kind === 'shell';

  return pieces.flatMap((text, index) => {
    const flag = pieces[index - 1] ?? '';
    const isProgram = index === programIndex;
    const isArgument = index > programIndex;
    const isLoaded = mayLoadFiles && SETUP_FLAG.test(flag);
    // `go run ./tools/check` names a folder. A folder that is not among the tools is most often the product.
    const mayBeTool = runsNextFile && TOOL_FOLDER.test(`${text}/`);
    const mayBeModule = isProgram || kind === 'fileRunner' || mayBeTool;
    const paths = filesOf(text, mayBeModule, folders, mentions).filter((path) => !INSTALLED.test(path));

    const isUnknownProgram = isProgram && !kind;
    const isInterpreted = runsNextFile && isArgument && !isLoaded && paths.length > 0;
    if (isInterpreted) runsNextFile = false;
    const word = { kind, text, flag, isArgument, isLoaded, isRun: isUnknownProgram || isInterpreted };
    return paths.flatMap((path) => {
      const use = useOf(path, word, mentions);
      return use ? [{ path, use, isStarted: word.isRun && paths.length === 1 }] : [];
    });
  });
}

/** Undefined for a file that the command only checks or reads. */
function useOf(path: string, word: CommandWord, mentions: Mentions): Operand['use'] | undefined {
  const { kind } = word;
  const isScript = isShellScript(path, word, mentions);
  const isData = !isScript && !isCode(path);
  if (isData && isYardstickData(path, word)) return 'data';
  if (kind === 'linter' || kind === 'reader') return undefined;
  if (isTestName(path)) return undefined;
  if (word.isLoaded) return 'configuration';
  if (kind === 'fileRunner') {
    const isTest = word.isArgument && FLAG_WITHOUT_VALUE.test(word.flag);
    return isTest ? 'test' : undefined;
  }
  if (isScript) return 'script';
  return word.isRun ? 'code' : undefined;
}

function isShellScript(path: string, { kind, isRun }: CommandWord, mentions: Mentions): boolean {
  if (SHELL_SCRIPT.test(path)) return true;
  if (isRun && kind === 'shell') return true;
  if (isCode(path)) return false;
  return SHELL_SHEBANG.test(mentions.read(path));
}

function isYardstickData(path: string, { kind, flag, text }: CommandWord): boolean {
  // A file that a glob happens to match is itself being checked. So is a list that is only handed to a linter.
  if (text.includes('*')) return isNamedAsLimit(path) && isNamedAsLimit(text.replaceAll('/', ' '));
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
  if (found.length > 0) return found;
  // A script that does not exist yet would run if it were added.
  const namesOneScript = SHELL_SCRIPT.test(word) && !posix.basename(word).includes('*');
  return namesOneScript ? mentions.from(word, folders) : [];
}
