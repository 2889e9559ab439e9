// Finds out whether `verify` passes on what a commit of the work holds, and on nothing more.
import { holdsWithout } from '../checks/commit.ts';
import type { CommitProof, LeftOut, Observations } from '../checks/observations.ts';
import { foldersOf } from '../files/read.ts';
import { isClaudeState } from '../protection/automation.ts';
import { unwantedPackages } from '../protection/installs.ts';
import { type FileState, hashAt } from '../workspace/file-state.ts';
import { filesOutside, foldersOutside, outwardLinks } from '../workspace/left-out.ts';
import { buildRecordsIn } from '../workspace/leftovers.ts';
import type { Replacement } from '../workspace/replacement.ts';
import { keepIgnoredFiles } from '../workspace/undo-writes.ts';
import type { GatherContext } from './context.ts';
import type { Runs } from './runs.ts';

/** Something that the commit lacks, with the way to take it out of the workspace. */
interface Removal extends LeftOut {
  replacements: Replacement[];
}

export class CommitProver {
  readonly #given: GatherContext;
  readonly #runs: Runs;
  /** The ignored files that the step received. The snapshot has no content for most of them. */
  #received: ReadonlyMap<string, FileState> = new Map();

  constructor(runs: Runs, given: GatherContext) {
    this.#given = given;
    this.#runs = runs;
  }

  /** Call it before any command runs. */
  start(): void {
    this.#received = keepIgnoredFiles(this.#given.workspace, new Map());
  }

  /** Call it after `verify` has passed. Undefined if the commit lacks nothing, and then nothing is run. */
  async prove(seen: Observations): Promise<CommitProof | undefined> {
    const removals = this.#removals();
    if (removals.length === 0) return undefined;
    const proof = await this.#runWithout(removals, seen);
    if (proof.holds) return proof;

    const rebuilt = removals.filter(({ kind }) => kind === 'rebuilt');
    const others = removals.filter(({ kind }) => kind !== 'rebuilt');
    if (rebuilt.length === 0 || others.length === 0) return proof;
    // The two kinds get different verdicts, so a second run tells which of them is needed.
    const withRebuilt = await this.#runWithout(others, seen);
    return withRebuilt.holds ? { ...proof, leftOut: rebuilt.map(withoutReplacements) } : withRebuilt;
  }

  /** The replacements that take out all that the commit lacks. */
  replacements(): Replacement[] {
    return this.#replacementsFor(this.#removals());
  }

  async #runWithout(removals: Removal[], seen: Observations): Promise<CommitProof> {
    const { outcome } = await this.#runs.experiment('commit', this.#replacementsFor(removals));
    return { leftOut: removals.map(withoutReplacements), outcome, holds: holdsWithout(outcome, seen) };
  }

  #replacementsFor(removals: Removal[]): Replacement[] {
    if (removals.length === 0) return [];
    return [...buildRecordsIn(this.#given.workspace), ...removals.flatMap(({ replacements }) => replacements)];
  }

  #removals(): Removal[] {
    const { workspace, protection } = this.#given;
    const changes = workspace.changes();
    const patch = changes.filter(({ hidden }) => !hidden);
    const files = filesOutside(patch, workspace).filter((path) => !isClaudeState(path) && !this.#isAsReceived(path));
    const isTest = (path: string): boolean => protection.isTest(path);
    const packages = unwantedPackages(changes, { workspace, commands: protection.named.text, isTest });

    const removals = this.#removalsOfFiles(files);
    for (const [path, paths] of packages) {
      removals.push({ kind: 'package', path, replacements: paths.map((each) => this.#asReceived(each)) });
    }
    for (const path of outwardLinks(patch, workspace)) removals.push({ kind: 'link', path, replacements: [{ path }] });

    const filled = new Set(files.flatMap(foldersOf));
    for (const path of foldersOutside(patch, new Set(files), workspace)) {
      // A folder of ignored files goes with them, and needs no name of its own.
      const owner = filled.has(path) ? removals.find((removal) => removal.path.startsWith(path)) : undefined;
      const replacement = { path: path.slice(0, -1) };
      if (owner) owner.replacements.push(replacement);
      else removals.push({ kind: 'folder', path, replacements: [replacement] });
    }
    return removals;
  }

  #removalsOfFiles(paths: string[]): Removal[] {
    const { workspace } = this.#given;
    const rewritten = new Set(paths.filter((path) => workspace.before(path) && workspace.files.has(path)));
    // A build also adds and removes files beside those that it writes again.
    const built = [...rewritten].filter((path) => workspace.before(path)?.visibility === 'build');
    const buildFolders = new Set(built.map((path) => foldersOf(path).at(-1)));
    return paths.map((path) => {
      const isRebuilt = rewritten.has(path) || foldersOf(path).some((folder) => buildFolders.has(folder));
      const otherKind = workspace.files.has(path) ? 'ignored' : 'removed';
      return { kind: isRebuilt ? 'rebuilt' : otherKind, path, replacements: [this.#asReceived(path)] };
    });
  }

  #isAsReceived(path: string): boolean {
    const received = this.#received.get(path);
    return received !== undefined && received.hash === hashAt(this.#given.workspace.repository.root, path);
  }

  /** A file whose old content was too large to keep is removed, as in a fresh clone. */
  #asReceived(path: string): Replacement {
    const { workspace } = this.#given;
    const state = this.#received.get(path) ?? workspace.before(path);
    return { path, content: workspace.readAnySize(path, state), mode: state?.mode, mtimeMs: state?.mtimeMs };
  }
}

function withoutReplacements({ kind, path }: Removal): LeftOut {
  return { kind, path };
}
