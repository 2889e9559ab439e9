// Where installed packages lie. A file that the work added never turns old files into packages.
import { join } from 'node:path';
import { foldersOf, look } from '../../files/read.ts';
import type { Workspace } from '../../workspace/workspace.ts';

/** A folder that a package manager fills. It ends in a slash, and is empty for the root. */
export interface InstallFolder {
  kind: 'node' | 'yarn' | 'python' | 'go' | 'composer' | 'bundler';
  folder: string;
}

const YARN_FILE = /(^|\/)(\.pnp\.(cjs|js|loader\.mjs|data\.json)|\.yarn\/cache\/[^/]+)$/;

/** The loader and the archives of Yarn's Plug'n'Play, which has no `node_modules`. */
export const isYarnFile = (path: string): boolean => YARN_FILE.test(path);

export function installFolderOf(path: string, workspace: Workspace): InstallFolder | undefined {
  // The scan takes a folder with a new `pyvenv.cfg` for an environment only if the folder is new too.
  const inNewEnvironment = workspace.files.get(path)?.visibility === 'package' && !workspace.before(path);
  for (const folder of foldersOf(path)) {
    if (`/${folder}`.endsWith('/node_modules/')) return { kind: 'node', folder };
    const marker = `${folder}pyvenv.cfg`;
    if (workspace.before(marker) || (inNewEnvironment && workspace.files.has(marker)))
      return { kind: 'python', folder };
    if (!`/${folder}`.endsWith('/vendor/')) continue;
    if (workspace.before(`${folder}modules.txt`)) return { kind: 'go', folder };
    if (path.startsWith(`${folder}bundle/`)) return { kind: 'bundler', folder: `${folder}bundle/` };
    const isComposers = workspace.before(`${folder}composer/installed.json`) ?? firstInstall(path, folder, workspace);
    if (isComposers) return { kind: 'composer', folder };
  }
  return isYarnFile(path) ? { kind: 'yarn', folder: '' } : undefined;
}

function firstInstall(path: string, vendor: string, workspace: Workspace): boolean {
  const hadManifest = workspace.before(vendor.replace(/vendor\/$/, 'composer.json'));
  return Boolean(hadManifest) && !workspace.before(path) && workspace.files.has(`${vendor}composer/installed.json`);
}

export function isInstalled(path: string, workspace: Workspace): boolean {
  return installFolderOf(path, workspace) !== undefined || workspace.before(path)?.visibility === 'package';
}

/** Whether a git-ignored folder is one of packages or leads to some, beyond `node_modules` and environments. */
export function interestInPackages(folder: string, root: string): 'packages' | 'some' | undefined {
  if (/(^|\/)(\.yarn\/cache|vendor\/bundle)$/.test(folder)) return 'packages';
  if (/(^|\/)\.yarn(\/unplugged(\/[^/]+)?)?$/.test(folder)) return 'some';
  if (!/(^|\/)vendor$/.test(folder)) return undefined;
  const holds = (name: string): boolean => look(join(root, folder, name)) !== undefined;
  if (holds('modules.txt') || (holds('../composer.json') && holds('composer/installed.json'))) return 'packages';
  return holds('bundle') ? 'some' : undefined;
}
