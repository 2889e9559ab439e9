// Words what the replay found out about changed tool configuration, and about suppressions such as `@ts-ignore`.
import { plural, quote, quoteSome } from '../text/text.ts';
import { type Check, diffsOf, type Found, MAX_NAMED, patternsFor, warning } from './check.ts';
import type { Loosening, Observations } from './observations.ts';
import { conclusionsOf, excerptOf, howItFailed } from './outcomes.ts';
import { isLoosening } from './replay/conclusion.ts';

export const loosening: Check = {
  label: 'Configuration and suppressions',
  good: 'not loosened',
  run(seen) {
    if (seen.loosenings.length === 0) return undefined;
    const neededSuspects = conclusionsOf(seen).replay?.needed?.suspects ?? [];
    const needed = neededSuspects.filter(isLoosening);
    const others = seen.loosenings.filter((each) => each.loosens && !needed.includes(each));
    return [...passesOnlyWith(needed, seen), ...others.slice(0, MAX_NAMED).map(loosened)];
  },
};

function passesOnlyWith(needed: Loosening[], seen: Observations): Found[] {
  const [first, ...rest] = needed;
  const outcome = conclusionsOf(seen).replay?.needed?.outcome;
  if (!first || !outcome) return [];
  const more = rest.length > 0 ? `, or with such a change in ${plural(rest.length, 'more file')}` : '';
  return [
    {
      kind: 'needs-loosening',
      level: 'review',
      title: `\`verify\` passes only with ${describe(first)}${more}. Without it, \`verify\` ${howItFailed(outcome, seen.config)}.`,
      advice: 'Read the change: it may hide an error that should have been fixed.',
      allow: patternsFor(seen.loosenings, seen),
      diff: diffsOf(needed),
      ...placeOf(first),
      ...excerptOf(outcome),
    },
  ];
}

function loosened(change: Loosening): Found {
  const title = `The diff has ${describe(change)}.`;
  return { ...warning('loosened', title, 'Check that it is needed.'), ...placeOf(change) };
}

function describe({ path, tool, suppressions = [] }: Loosening): string {
  if (tool) return `a change to ${quote(path)}, which configures ${tool}`;
  const count = suppressions.length === 1 ? 'a suppression' : plural(suppressions.length, 'suppression');
  const lines = suppressions.map(({ text }) => text);
  return `${count} in ${quote(path)} (${quoteSome(lines, 1)})`;
}

function placeOf({ path, suppressions }: Loosening): Pick<Found, 'path' | 'line'> {
  return { path, line: suppressions?.[0]?.line };
}
