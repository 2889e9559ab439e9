// Reports what the rules in `source/rules/` found of work that is only half there.
import type { RuleFinding, WrittenTest } from '../model/reading.ts';
import { groupBy } from '../source/cached.ts';
import { findingOf } from '../source/rules/engine.ts';
import { neverRuns } from '../source/rules/hollow-tests/never-runs.ts';
import { plural, quote, quoteSome } from '../text/text.ts';
import { type Check, type Found, MAX_NAMED, patternsFor } from './check.ts';
import { countNotRun, isSoundAndNew } from './hollow-tests.ts';
import type { Observations } from './observations.ts';
import { passes } from './outcomes.ts';
import { shownLines } from './shortcuts.ts';

export const hollow: Check = {
  label: 'Hollow work',
  good: 'none seen',
  run(observations) {
    const { source } = observations;
    if (!source || !passes(observations)) return undefined;
    const findings = source.findings.filter(({ group }) => group !== 'shortcut');
    const newTests = source.tests.filter(isSoundAndNew);
    const notRun = countNotRun(observations);
    // The runner's totals tell which tests never ran only when none of them did.
    const noneRan = notRun === newTests.length;
    if (noneRan) findings.push(...newTests.map(neverRanFinding));

    const byRule = groupBy(findings, ({ id }) => id);
    const found = [...byRule.values()].flatMap((ofRule) => onePerFile(ofRule, observations));
    if (notRun > 0 && !noneRan) found.push(someNeverRan(newTests, notRun));
    return found;
  },
};

function neverRanFinding({ path, line, name }: WrittenTest): RuleFinding {
  return findingOf(neverRuns, { name, place: { path, line, text: name } });
}

function someNeverRan(newTests: WrittenTest[], notRun: number): Found {
  const paths = [...new Set(newTests.map(({ path }) => path))];
  const title = `By its totals, \`verify\` did not run ${notRun} of the ${newTests.length} new tests in ${quoteSome(paths)}.`;
  const { id, level, advice } = neverRuns;
  return { kind: id, level, title, advice, path: paths[0], tellsClaude: true };
}

/** Joins the findings of one rule by file. If there are too many files, the last one shown counts the rest. */
function onePerFile(findings: RuleFinding[], observations: Observations): Found[] {
  const byPath = groupBy(findings, ({ place }) => place.path);
  const files = [...byPath.keys()].map((path) => ({ path }));
  const allow = patternsFor(files, observations);
  // Files that need review come first, so that many warnings cannot push one out.
  const gravestFirst = [...byPath.values()].sort((one, other) => Number(needsReview(other)) - Number(needsReview(one)));
  const found = gravestFirst.slice(0, MAX_NAMED).map((ofFile) => joined(ofFile, allow));
  const last = found.at(-1);
  const notShown = files.length - found.length;
  if (last && notShown > 0) last.title += ` The same holds for ${plural(notShown, 'more file')}.`;
  return found;
}

function needsReview(findings: RuleFinding[]): boolean {
  return findings.some(({ level }) => level === 'review');
}

function joined(findings: RuleFinding[], allow: string[]): Found {
  const [{ id, group, message, advice, place }] = findings as [RuleFinding];
  const names = [...new Set(findings.flatMap(({ name }) => name ?? []))];
  const namesText = names.length > 0 ? `: ${quoteSome(names)}` : '';
  const found: Found = {
    kind: id,
    level: needsReview(findings) ? 'review' : 'warning',
    title: `${quote(place.path)} ${message}${namesText}.`,
    advice,
    path: place.path,
    line: place.line || undefined,
    allow: needsReview(findings) ? allow : undefined,
  };
  if (group === 'hollow-test') return { ...found, tellsClaude: true };
  const lines = findings.slice(0, MAX_NAMED).flatMap((each) => shownLines(each.place, each.related));
  return { ...found, diff: lines.join('\n') || undefined };
}
