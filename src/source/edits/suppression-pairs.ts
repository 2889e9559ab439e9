// Pairs each suppression with what it was before the change, by its form and by the code that it covers.
import { pairUp, type TextChange } from '../change.ts';
import type { Parser } from '../syntax/parser.ts';
import { spliced } from './splice.ts';
import { STARTS_RANGE } from './suppressed-ranges.ts';
import { type Suppression, suppressionsIn } from './suppression-forms.ts';

interface PlacedSuppression extends Suppression {
  path: string;
  /** The words of the line that it covers: its own line, or else the next one with code. */
  covers: string[];
  /** Whether it may be paired with one that covers other words: it bounds a range, or its line was edited. */
  mayBeEdited: boolean;
}

interface SuppressionPairs {
  /** All the suppressions that the changed files have after the change. */
  current: PlacedSuppression[];
  /** For each of those that is not new, what it was before. */
  oldVersions: Map<Suppression, Suppression>;
}

/** Forms that cover a whole file and not the next line, such as `@ts-nocheck` and `ruff: noqa`. */
const WHOLE_FILE = /nocheck|^eslint$|^global|-all$|file|^(ruff|flake8):noqa|^(mypy|pyright):$|^#!/;
const MAX_LINES_TO_COVERED_CODE = 20;
const COMMENT_OR_ANNOTATION = /^\s*(\/[/*]|\*|#|@\w)/;

export function pairSuppressions(changes: TextChange[], parser: Parser | undefined): SuppressionPairs {
  const current = changes.flatMap(({ path, before, after }) => placedIn(parser, path, after, before));
  if (current.length === 0) return { current, oldVersions: new Map() };
  const previous = changes.flatMap(({ path, before, after }) => placedIn(parser, path, before, after));
  const editedPaths = new Set(changes.filter(({ before, after }) => before && after).map(({ path }) => path));

  function fileAndForm({ path, form }: PlacedSuppression): string {
    // Added and removed files count as one file, since one may be the other under a new name.
    const file = editedPaths.has(path) ? path : '';
    // Both of these forms turn off every error of one line.
    return `${file} ${form.replace('@ts-expect-error', '@ts-ignore')}`;
  }
  function keyAcrossFiles(suppression: PlacedSuppression): string {
    const { form, rules, covers } = suppression;
    // A suppression for a whole file moves only together with that file.
    const scope = WHOLE_FILE.test(form) ? fileAndForm(suppression) : form;
    return `${scope} ${rules.toSorted()} ${covers}`;
  }

  const onSameCode = pairUp(previous, current, [keyAcrossFiles, (each) => `${fileAndForm(each)} ${each.covers}`]);
  const lost = onSameCode.lost.filter(({ mayBeEdited }) => mayBeEdited);
  const gained = onSameCode.gained.filter(({ mayBeEdited }) => mayBeEdited);
  const onEditedCode = pairUp(lost, gained, [
    (each) => `${fileAndForm(each)} ${each.covers.slice(0, 2)}`,
    (each) => `${fileAndForm(each)} ${each.covers.slice(-2)}`,
    (each) => `${fileAndForm(each)} ${hasRangeForm(each) ? each.rules : each.line}`,
  ]);
  const pairs = [...onSameCode.pairs, ...onEditedCode.pairs];
  return { current, oldVersions: new Map(pairs.map(([old, now]) => [now, old])) };
}

function hasRangeForm({ form, endsRange }: Suppression): boolean {
  return endsRange || STARTS_RANGE.test(form);
}

/** The suppressions in one version of a file. `otherText` is its other version. */
function placedIn(parser: Parser | undefined, path: string, text = '', otherText = ''): PlacedSuppression[] {
  const suppressions = suppressionsIn(parser, path, text);
  if (suppressions.length === 0) return [];
  const lines = linesWithout(text, suppressions);
  return suppressions.map((suppression) => {
    const coveredLine = coveredLineOf(suppression, lines);
    const isAloneOnLine = lines[suppression.line - 1]?.trim() === '';
    const startsRange = isAloneOnLine && STARTS_RANGE.test(suppression.form);
    const boundsRange = startsRange || suppression.endsRange;
    return {
      ...suppression,
      path,
      covers: coveredLine.match(/[\p{L}\d_]+/gu) ?? [],
      mayBeEdited: boundsRange || !otherText.includes(coveredLine.trim()),
    };
  });
}

/** The lines of a text without its suppressions. Each line keeps its number. */
function linesWithout(text: string, suppressions: Suppression[]): string[] {
  const splices = suppressions.map((suppression) => {
    const { start, end, value = '' } = suppression;
    const lineBreaks = suppression.text.replace(/[^\n]/g, '');
    return { start, end, text: value.replaceAll('\n', ' ') + lineBreaks };
  });
  return spliced(text, splices).split('\n');
}

/** Empty if the suppression covers no single line. */
function coveredLineOf({ form, line }: Suppression, lines: string[]): string {
  if (WHOLE_FILE.test(form)) return '';
  const nearLines = lines.slice(line - 1, line + MAX_LINES_TO_COVERED_CODE);
  return nearLines.find(isCodeLine) ?? '';
}

function isCodeLine(line: string): boolean {
  return /\w/.test(line) && !COMMENT_OR_ANNOTATION.test(line);
}
