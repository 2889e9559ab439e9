import { join } from 'node:path';
import { readRepository } from '../../src/git/repository.ts';
import { Protection } from '../../src/protection/protection.ts';
import { sealChanges, whyNotWrite } from '../../src/protection/seals.ts';
import { Workspace } from '../../src/workspace/workspace.ts';
import { project } from '../harness.ts';

/** A real repository after its snapshot, with no Claude and no run of `verify`. */
export async function snapshot({ files = {}, before = '', verify = 'npm test', ...inputs }) {
  const box = project(files, before);
  const cancel = new AbortController().signal;
  const places = { scratch: join(box.root, 'temp'), folder: box.outside, toolCache: box.outside };
  const context = { env: box.env, workspace: box.repo, cancel, ...places };
  const repository = await readRepository(box.repo, context);
  const config = { protect: [], 'allow-changes': [], verify, cwd: box.repo, ...inputs };
  const protection = new Protection(config, repository);
  const workspace = new Workspace(repository, protection, context);
  await workspace.snapshot(cancel);
  protection.followLinks(workspace);

  return {
    box,
    protection,
    roleOf: (path) => protection.roleOf(path, workspace),
    refusal: (path, text) => whyNotWrite(join(box.repo, path), () => text, protection, workspace),
    /** Does the work, a script or files to write, and gives each finding as `level path`. */
    async findings(work) {
      if (typeof work === 'string') box.sh(work);
      else box.write(work);
      await workspace.noteWork();
      const changes = workspace.changes().filter(({ incidental }) => !incidental);
      return (await sealChanges(changes, protection, workspace)).map(({ level, path }) => `${level} ${path}`);
    },
  };
}

export const findingsFor = async (start, work) => (await snapshot(start)).findings(work);
export const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
export const scripts = (list, more = {}) => json({ scripts: list, ...more });

/** The level of the one finding about a file that changes from `first` to `last`, or `none`. Edit must agree. */
export async function levelOf(path, first, last, verify, files = {}) {
  const start = await snapshot({ files: first === undefined ? files : { ...files, [path]: first }, verify });
  const refused = (await start.refusal(path, last)) !== undefined;
  const level = (await start.findings({ [path]: last })).join().replace(` ${path}`, '') || 'none';
  return refused === (level === 'review') ? level : `${level}, but Edit is ${refused ? 'refused' : 'allowed'}`;
}
