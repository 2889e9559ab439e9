import type { Report } from '../src/model/report.ts';
import type { Copies } from './copies.ts';

const CLONE = `find . -mindepth 1 -delete
git -c protocol.file.allow=always clone -q --recurse-submodules -b "$BRANCH" "$ORIGIN" .`;

/** Holds a ready pull request or a pushed repair to its promise: a fresh clone of the branch passes `verify`. */
export function holdCommit(copies: Copies, origin: string, branch: string, report: Report): void {
  const output = copies.failureAfter(CLONE, copies.make(), report, { ORIGIN: origin, BRANCH: branch });
  if (output !== undefined) throw new Error(`The run is verified, but a fresh clone of ${branch} fails:\n${output}`);
}
