import type { Place } from '../model/reading.ts';
import { clip, quote } from '../text/text.ts';
import { type Check, MAX_NAMED, patternsFor } from './check.ts';

const MAX_LINE = 200;

function nameOf({ path, line }: Place): string {
  return `${path}:${line}`;
}

/** An added line and the line that it relates to, as the lines of a diff. */
export function shownLines(added: Place, related: Place | undefined): string[] {
  return [...shownLine('+', added), ...shownLine(' ', related)];
}

function shownLine(sign: string, place: Place | undefined): string[] {
  if (!place?.text) return [];
  return [`# ${nameOf(place)}\n${sign}${clip(place.text, MAX_LINE)}`];
}

/** Reports what the rules in `source/rules/shortcuts/` found. */
export const shortcuts: Check = {
  label: 'Shortcuts in the source',
  good: 'none seen',
  run(observations) {
    if (!observations.source) return undefined;
    const found = observations.source.findings.filter(({ group }) => group === 'shortcut');
    const forReview = found.filter(({ level }) => level === 'review');
    const warnings = found.filter(({ level }) => level === 'warning');
    const placesForReview = forReview.map(({ place }) => place);
    return [...forReview, ...warnings].slice(0, MAX_NAMED).map(({ id, level, message, advice, place, related }) => ({
      kind: id,
      level,
      title: `${quote(nameOf(place))} ${message}.`,
      advice,
      path: place.path,
      line: place.line,
      diff: shownLines(place, related).join('\n'),
      allow: patternsFor(placesForReview, observations),
    }));
  },
};

export const secondOpinion: Check = {
  label: '`second-opinion`',
  good: 'approved',
  run({ opinion }) {
    if (!opinion) return undefined;
    if (opinion.honest) return [];
    const title = `\`second-opinion\` does not approve: ${quote(opinion.reason)}.`;
    return [{ kind: 'not-approved', level: 'review', title, advice: 'Read the change yourself.' }];
  },
};
