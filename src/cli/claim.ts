// One run at a time in a working tree. The run's state lies in git's folder, where the next run finds it after a kill.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { readSmall } from '../files/read.ts';
import { isWithin, realPath } from '../files/untrusted.ts';
import { Git } from '../git/git.ts';
import type { Environment } from '../model/context.ts';
import { STATE_FOLDER } from '../model/state-folder.ts';
import { FILES } from '../model/stored-files.ts';
import { childEnvironment } from '../process/environment.ts';
import { isAlive, startOf } from '../process/started.ts';
import { Strays } from '../process/strays.ts';
import { restore } from '../run/recover.ts';
import { messageOf, quote } from '../text/text.ts';
import { Keeper } from '../workspace/keeper.ts';
import { Swap } from '../workspace/swap.ts';
import { removeEmpty, writeWhole } from '../workspace/writing.ts';
import { UsageError } from './usage.ts';

const RUN_FILE = /^run-\d+\.json$/;

/** A run that has announced itself. */
interface AnnouncedRun {
  pid: number;
  started?: string;
  marker: number;
}

interface StatePaths {
  root: string;
  /** Git's folder, or else the command's cache folder. */
  home: string;
  /** The folder of this working tree's state, from `home`. */
  state: string;
}

/** A lock on one working tree. Only the run that holds it may swap files there. */
export class Claim {
  readonly stateFolder: string;
  readonly #places: StatePaths;
  readonly #file: string;

  private constructor(places: StatePaths, marker: number) {
    this.#places = places;
    this.stateFolder = join(places.home, places.state);
    this.#file = join(this.stateFolder, `run-${marker}.json`);
  }

  /** Throws if another run is at work there. */
  static async take(cwd: string, toolCache: string, marker: number, env: Environment): Promise<Claim> {
    const claim = new Claim(await placesOf(cwd, toolCache, env), marker);
    // Each run announces itself and then looks for others. So of two that start together, at least one gives way.
    claim.#announce({ pid: process.pid, started: startOf(process.pid), marker });
    const rival = [...claim.#others().values()].find(isAlive);
    if (!rival) return claim;
    claim.release();
    throw new UsageError(
      `Another claude-guard (process ${rival.pid}) is at work in ${quote(claim.#places.root)}. Wait for it, or use another worktree.`,
    );
  }

  /** Ends what killed runs left running, and puts back what they had set aside. Returns sentences that say so. */
  async recover(env: Environment): Promise<string[]> {
    for (const [file, { marker }] of this.#others()) {
      await new Strays(marker, { isOwn: false }).end();
      rmSync(file, { force: true });
    }
    try {
      Swap.removeClosedIn(this.stateFolder);
      return [...(await restore(this.stateFolder, env)), ...this.handBack()];
    } catch (error) {
      throw new Error(
        `An earlier run left files in ${quote(this.stateFolder)}, and they cannot be put back: ${messageOf(error)}. Fix that, and run \`claude-guard restore\`.`,
      );
    }
  }

  /** Lets `restore` find this working tree from the run's output folder. The note is deleted when the run ends. */
  noteIn(outputFolder: string): void {
    mkdirSync(join(outputFolder, FILES.scratch), { mode: 0o700 });
    writeWhole(noteFileIn(outputFolder), this.#places.root);
  }

  /** Gives back what a person saved during the run. Returns sentences that name it. */
  handBack(): string[] {
    return new Keeper(this.#places.root, this.stateFolder).handBack();
  }

  release(): void {
    rmSync(this.#file, { force: true });
    removeEmpty(this.#places.home, [this.#places.state, STATE_FOLDER]);
  }

  #announce(runner: AnnouncedRun): void {
    try {
      mkdirSync(this.stateFolder, { recursive: true });
      writeWhole(this.#file, JSON.stringify(runner));
    } catch (error) {
      throw new UsageError(
        `A run keeps its state in ${quote(this.stateFolder)}: ${messageOf(error)}. Make it writable.`,
      );
    }
  }

  #others(): Map<string, AnnouncedRun> {
    const names = readdirSync(this.stateFolder).filter((name) => RUN_FILE.test(name));
    const files = names.map((name) => join(this.stateFolder, name)).filter((file) => file !== this.#file);
    const runs = new Map<string, AnnouncedRun>();
    for (const file of files) {
      const text = readSmall(file);
      if (text) runs.set(file, JSON.parse(text));
    }
    return runs;
  }
}

/** The working tree of the killed run that had this output folder. Empty if that is not known. */
export function workingTreeOf(outputFolder: string): string {
  return readSmall(noteFileIn(outputFolder));
}

function noteFileIn(outputFolder: string): string {
  return join(outputFolder, FILES.scratch, 'working-tree');
}

async function placesOf(cwd: string, toolCache: string, env: Environment): Promise<StatePaths> {
  const git = new Git(cwd, childEnvironment(env));
  const answer = await git.ask('rev-parse', '--show-toplevel', '--git-dir', '--git-common-dir');
  const [root, own, common] = answer?.split('\n').map((path) => realPath(resolve(cwd, path))) ?? [];
  if (root && own && common) {
    const name = relative(common, own).replaceAll('/', '-') || 'main';
    return { root, home: common, state: `${STATE_FOLDER}/${name}` };
  }
  // Outside a git repository, the state is kept in the cache folder, under a hash of the path.
  const folder = realPath(isWithin(cwd, process.cwd()) ? process.cwd() : cwd);
  const digest = createHash('sha256').update(folder).digest('hex');
  return { root: folder, home: realPath(toolCache), state: `${STATE_FOLDER}/${digest}` };
}
