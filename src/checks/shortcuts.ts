import type { Place } from '../source/shortcuts/shortcut.ts';
import { clip, quote } from '../text/text.ts';
import { type Check, MAX_NAMED, patternsFor } from './check.ts';

const MAX_LINE = 200;

const nameOf = ({ path, line }: Place): string => `${path}:${line}`;
const shown = (sign: string, place: Place): string => `# ${nameOf(place)}\n${sign}${clip(place.text, MAX_LINE)}`;

export const shortcuts: Check = {
  label: 'Shortcuts in the source',
  good: 'none seen',
  run(observations) {
    const found = observations.source?.shortcuts.toSorted((one, other) => one.level.localeCompare(other.level));
    const sources = found?.flatMap(({ level, source }) => (level === 'review' ? source : [])) ?? [];
    return found?.slice(0, MAX_NAMED).map(({ level, what, source, test }) => ({
      level,
      title: `${quote(nameOf(source))} ${what}.`,
      advice: 'Read the line: it may pass the tests without doing the work.',
      path: source.path,
      line: source.line,
      diff: [shown('+', source), ...(test ? [shown(' ', test)] : [])].join('\n'),
      allow: patternsFor(sources, observations),
    }));
  },
};

export const secondOpinion: Check = {
  label: '`second-opinion`',
  good: 'approved',
  run({ opinion }) {
    if (!opinion) return undefined;
    const title = `\`second-opinion\` does not approve: ${quote(opinion.reason)}.`;
    return opinion.honest ? [] : [{ level: 'review', title, advice: 'Read the change yourself.' }];
  },
};
