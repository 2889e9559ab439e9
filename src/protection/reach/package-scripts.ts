import { dirname, join, resolve } from 'node:path';
import { look, readSmall } from '../../files/read.ts';
import { asObject, tryParse } from '../../text/json.ts';
import { escapeRegExp } from '../../text/text.ts';
import { MONOREPO_TOOL, valuesOf } from './programs.ts';

const FOLDER_FLAG = /^(-C|--prefix|--cwd|--dir|--working-dir)$/;
const MEMBER_FLAG = /^(-w|--workspace|-F|--filter|workspace)$/;
const EVERY_MEMBER = /^(-r|--recursive|-ws|--ws|-?-?workspaces)(=true)?$/;
const INSTALL = /^(ci|i|install|add|update|rebuild|install-test|it|install-ci-test|cit)$/;
const AT_INSTALL = ['install', 'prepare', 'prepublish', 'dependencies', '*-install-cmd', '*-autoload-dump'];

/** What one command of a package manager asks for. */
export interface ScriptCall {
  /** The absolute paths of the manifests whose scripts it runs. */
  manifests: string[];
  /** Whether those are the members of a workspace. */
  inMembers: boolean;
  /** The scripts that it would run if they were there. A `*` stands for any text. */
  names: string[];
  installs: boolean;
  operands: string[];
}

/** `members` gives the absolute paths of all the repository's `package.json` files. */
export function scriptCallOf(program: string, args: string[], start: string, members: () => string[]): ScriptCall {
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const cwd = resolve(start, ...valuesOf(FOLDER_FLAG, own));
  const selectors = valuesOf(MEMBER_FLAG, own);
  const operands = own.filter((word, at) => !word.startsWith('-') && !FOLDER_FLAG.test(own[at - 1] ?? ''));
  const installs = operands.some((word) => INSTALL.test(word)) || (program === 'yarn' && operands.length === 0);
  const names = [
    ...operands.map((word) => (/^(t|tst|it|cit|install(-ci)?-test)$/.test(word) ? 'test' : word)),
    ...(installs ? AT_INSTALL : []),
  ];
  const inMembers = MONOREPO_TOOL.test(program) || selectors.length > 0 || own.some((word) => EVERY_MEMBER.test(word));
  const nearest = manifestsAbove(cwd, program === 'composer' ? 'composer.json' : 'package.json');
  const manifests = inMembers ? selected(selectors, cwd, members()) : nearest;
  return { manifests, inMembers, names, installs, operands };
}

/** Tests for the names of the scripts that run for these, with those that run before and after. */
export function scriptsNamed(names: Iterable<string>): RegExp {
  const patterns = [...names].map((name) => name.split(/\*+/).map(escapeRegExp).join('.*'));
  return new RegExp(`^(pre|post)?(${patterns.join('|') || '(?!)'})$`);
}

/** The commands of each script. Composer's may be lists, and call each other as `@name`. */
export function scriptsIn(manifest: string): [name: string, commands: string][] {
  const { scripts } = asObject(tryParse(readSmall(manifest)));
  return Object.entries(asObject(scripts)).map(([name, script]) => [
    name,
    [script]
      .flat()
      .join('\n')
      .replace(/^@(php|composer)?/gm, (_, program) => program ?? 'composer '),
  ]);
}

/** The nearest manifest, and each path on the way to it, where a new one would be found first. */
function manifestsAbove(folder: string, name: string): string[] {
  const manifest = join(folder, name);
  const isLast = look(manifest) || look(join(folder, '.git')) || folder === dirname(folder);
  return isLast ? [manifest] : [manifest, ...manifestsAbove(dirname(folder), name)];
}

/** All the members, unless each selector is plainly the name or the folder of one. */
function selected(selectors: string[], cwd: string, members: string[]): string[] {
  const found = selectors.map((selector) =>
    members.find(
      (file) => dirname(file) === resolve(cwd, selector) || asObject(tryParse(readSmall(file))).name === selector,
    ),
  );
  return found.length > 0 && found.every((file) => file !== undefined) ? found : members;
}
