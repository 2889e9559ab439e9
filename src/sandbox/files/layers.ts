import { join, relative } from 'node:path';
import { quote as shellQuote } from 'shlex';
import { look } from '../../files/read.ts';
import { isWithin } from '../../files/untrusted.ts';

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

  /** Shell lines that mount the overlays, in a mount namespace that lives as long as one command. */
  script(layer: Layer): string {
    const all = this.#folders.flatMap((_, n) => [`${layer}/upper-${n}`, `${layer}/work-${n}`, `private/view-${n}`]);
    // An overlay has the mode of its top layer, and root's tests may write to /tmp as another user.
    const forAll = this.#folders.flatMap((path, n) => ((look(path)?.mode ?? 0) & STICKY ? `${layer}/upper-${n}` : []));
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
