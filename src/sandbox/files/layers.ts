import { chmodSync, constants, mkdirSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { quote as shellQuote } from 'shlex';
import { statOf } from '../../files/read.ts';
import { isWithin } from '../../files/untrusted.ts';
import { permits } from '../../process/programs.ts';

const STICKY = 0o1000;

/** Where a command's writes go: to the layer that all later commands start from, or to one of its own. */
export type Layer = 'shared' | 'private' | `cli-${number}`;

/** The overlays that take the writes to `HOME` and the temporary folders. All of them live in memory. */
export class Layers {
  /** Empty in the job's view. In the sandbox's namespace, a file system in memory is mounted on it. */
  readonly store: string;
  readonly #folders: string[];

  constructor(store: string, folders: string[]) {
    this.store = store;
    this.#folders = folders;
  }

  /** Where `script` leaves a path with the writes on top. Undefined if no overlay covers it. */
  view(path: string): string | undefined {
    const place = this.#placeOf(path);
    return place && join(this.store, 'private', `view-${place.index}`, place.below);
  }

  /** Where in the store a file stands that was written to a layer. */
  written(path: string, layer: Layer): string | undefined {
    const place = this.#placeOf(path);
    return place && join(layer, `upper-${place.index}`, place.below);
  }

  /**
   * Makes these folders in the shared layer, as the user's own, in a store that this process reaches at `store`. The
   * kernel would do that on the first write, but it cannot copy a folder of another owner, group or ACL.
   */
  adopt(folders: string[], store: string): void {
    const done = new Set<string>();
    const make = (folder: string): void => {
      if (done.has(folder)) return;
      const place = this.written(folder, 'shared');
      if (!place) return;
      const stats = statOf(folder);
      if (!stats?.isDirectory()) return;
      if (!permits(folder, constants.X_OK)) return;
      done.add(folder);
      make(dirname(folder));
      mkdirSync(join(store, place), { recursive: true });
      chmodSync(join(store, place), stats.mode | 0o700);
    };
    for (const folder of folders) make(folder);
  }

  /** Shell lines that mount the overlays, in a mount namespace that lives as long as one command. */
  script(layer: Layer): string {
    const all = this.#folders.flatMap((_, n) => [`${layer}/upper-${n}`, `${layer}/work-${n}`, `private/view-${n}`]);
    // An overlay has the mode of its top layer, and root's tests may write to /tmp as another user.
    const forAll: string[] = [];
    for (const [n, path] of this.#folders.entries()) {
      const mode = statOf(path)?.mode ?? 0;
      if (mode & STICKY) forAll.push(`${layer}/upper-${n}`);
    }
    const overlays = this.#folders.map((path, n) => {
      // The folder is named by a descriptor, since the options have no way to spell a comma or a colon.
      const lower = `${layer === 'shared' ? '' : `shared/upper-${n}:`}/proc/self/fd/9`;
      const options = `userxattr,index=off,lowerdir=${lower},upperdir=${layer}/upper-${n},workdir=${layer}/work-${n}`;
      const folder = shellQuote(path);
      return `if [ -r ${folder} ]; then mount -n -t overlay -o ${options} overlay private/view-${n} 9<${folder}; fi`;
    });
    return [
      `cd ${shellQuote(this.store)}`,
      'mount -n -t tmpfs tmpfs private',
      `mkdir -p private ${all.join(' ')}`,
      ...(forAll.length > 0 ? [`chmod 1777 ${forAll.join(' ')}`] : []),
      ...overlays,
    ].join('\n');
  }

  #placeOf(path: string): { index: number; below: string } | undefined {
    const index = this.#folders.findIndex((folder) => isWithin(path, folder));
    return index === -1 ? undefined : { index, below: relative(this.#folders[index] ?? '', path) };
  }
}
