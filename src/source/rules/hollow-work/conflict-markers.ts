import { isProse } from '../../../files/prose.ts';
import type { Place } from '../../../model/reading.ts';
import { pairUp } from '../../change.ts';
import type { ChangedCode } from '../../changed-code.ts';
import { conflictMarkersIn } from '../../conflict-markers.ts';
import type { Rule } from '../rule.ts';

const CONFLICT = ['<<<<<<< HEAD', 'replicas: 2', '=======', 'replicas: 3', '>>>>>>> main'].join('\n');
const CODE_FENCE = /^\s*(```|~~~)/;

export const conflictMarkers: Rule = {
  id: 'conflict-markers',
  group: 'hollow-work',
  level: 'review',
  message: 'has the markers of a merge conflict',
  advice: 'Resolve the conflict, and remove the markers.',
  examples: {
    flags: { after: { 'deploy.yml': CONFLICT } },
    allows: { after: { 'README.rst': 'Install\n=======\n' } },
  },
  find(change) {
    const markersBefore = change.sourceTexts.flatMap(({ path, before }) => markersIn(path, before));
    const markersAfter = change.sourceTexts.flatMap(({ path, after }) => markersIn(path, after));
    // The second key pairs the markers of a file that was only moved.
    const keys = [({ path, text }: Place) => `${path} ${text}`, ({ text }: Place) => text];
    return pairUp(markersBefore, markersAfter, keys)
      .gained.filter((place) => !isInInlineTest(place, change))
      .map((place) => ({ place, onlyWarns: isExampleInDocs(place, change) }));
  },
};

function markersIn(path: string, text = ''): Place[] {
  return conflictMarkersIn(text).map((marker) => ({ path, ...marker }));
}

function isInInlineTest({ path, line }: Place, { source }: ChangedCode): boolean {
  const testBlocks = source.last.find((file) => file.path === path)?.syntax.find('testOnly') ?? [];
  return testBlocks.some(({ node }) => node.line <= line && line <= node.lastLine);
}

/** A page about git may show a conflict in a code block. */
function isExampleInDocs({ path, line }: Place, { codebase }: ChangedCode): boolean {
  if (!isProse(path)) return false;
  const linesAbove = codebase.textOf(path).split('\n', line);
  return linesAbove.filter((each) => CODE_FENCE.test(each)).length % 2 === 1;
}
