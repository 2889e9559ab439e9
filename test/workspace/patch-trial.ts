import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { Patch } from '../../src/workspace/patch.ts';
import { hashOf } from '../../src/workspace/store.ts';
import { project } from '../harness.ts';
import { supervised } from '../supervised.ts';

/** Every file below a folder, by its path with one character for each byte. */
function filesIn(root, folder = '', files = new Map()) {
  const bytes = (path) => Buffer.from(`${root}/${path}`, 'latin1');
  for (const name of readdirSync(bytes(folder), 'latin1').filter((each) => each !== '.git')) {
    const [path, stats] = [folder + name, lstatSync(bytes(folder + name))];
    if (stats.isDirectory()) filesIn(root, `${path}/`, files);
    else {
      const content = stats.isFile() ? readFileSync(bytes(path)) : readlinkSync(bytes(path), 'buffer');
      const fileMode = stats.mode & 0o100 ? '100755' : '100644';
      const mode = stats.isFile() ? fileMode : '120000';
      files.set(path, { mode, hash: hashOf(content), size: content.length, content });
    }
  }
  return files;
}

const listing = (root) => [...filesIn(root)].map(([path, { mode, hash }]) => `${path} ${mode} ${hash}`).sort();

/** A repository as `setup` leaves and commits it, a copy of it in `../received`, and a patch to keep of the work. */
export function trial(setup, options = {}) {
  const box = project({}, `${setup}\ngit add -A; git commit -q --allow-empty -m setup; cp -a . ../received`);
  const { supervisor, context, warnings, cancel } = supervised(box, options);
  const records = box.sh('git config --list -z').split('\0');
  const settings = new Map(records.map((record) => record.split('\n')));
  const originals = filesIn(box.repo);
  const names = new Map();
  const reads = [];
  const read = (path, state) => {
    reads.push(path);
    options.onRead?.(path);
    return state?.content;
  };
  const bytesOf = (path) => names.get(path);
  const patch = new Patch({ repository: { root: box.repo, settings }, read, bytesOf }, supervisor);
  const file = join(context.folder, 'changes.patch');
  return {
    box,
    file,
    reads,
    warnings,
    cancel,
    /** Does the work, and gives the patch. */
    async save(work = '') {
      box.sh(work);
      const now = filesIn(box.repo);
      const entries = [...new Set([...originals.keys(), ...now.keys()])].map((raw) => {
        const name = Buffer.from(raw, 'latin1');
        names.set(String(name), name);
        return { path: String(name), original: originals.get(raw), after: now.get(raw) };
      });
      await patch.save(entries);
      return existsSync(file) ? readFileSync(file, 'latin1') : undefined;
    },
    /** Applies the patch to the copy, and gives the files of both. */
    apply(flags = '') {
      box.sh(`cd ../received; git apply ${flags} "${file}"`);
      return { applied: listing(join(box.root, 'received')), worked: listing(box.repo) };
    },
  };
}

export const binary = (file, bytes = 300) => `{ printf '\\0'; head -c ${bytes} /dev/urandom; } > ${file};`;

export async function expectExact(setup, work, flags = '') {
  const { save, apply, warnings } = trial(setup);
  const patch = await save(work);
  const { applied, worked } = apply(flags);
  expect(applied).toEqual(worked);
  expect(warnings).toEqual([]);
  return patch;
}
