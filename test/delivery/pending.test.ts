import { expect, test } from 'vitest';
import { pendingIn } from '../../src/delivery/review/pending.ts';

const by = (author, createdAt, more) => ({
  author,
  body: author,
  createdAt,
  editedAt: createdAt,
  isByViewer: false,
  ...more,
});
const answered = (to, createdAt, more) =>
  by('action', createdAt, { body: `<!-- claude-guard reply to=${to} -->`, isByViewer: true, ...more });

// biome-ignore format: one case a line reads as a table
test.each([
  ['only a visitor wrote', [by('visitor', 1)], undefined],
  ['a writer replied to a visitor', [by('visitor', 1), by('writer', 2)], ['visitor', 'writer']],
  ['the visitor edited before that reply', [by('visitor', 1, { editedAt: 2 }), by('writer', 3)], ['visitor', 'writer']],
  ['the visitor edited after it', [by('visitor', 1, { editedAt: 3 }), by('writer', 2)], ['writer']],
  ['the action has answered', [by('writer', 1), answered(1, 2)], undefined],
  ['a visitor wrote since', [by('writer', 1), answered(1, 2), by('visitor', 3)], undefined],
  ['the writer edited since', [by('writer', 1, { editedAt: 3 }), answered(1, 2)], ['writer', 'action']],
  ['a visitor copied the marker', [by('writer', 1), answered(9, 2, { isByViewer: false })], ['writer']],
])('%s', (_, comments, authors) => {
  expect(pendingIn({ comments }, new Set(['writer']))?.comments.map(({ author }) => author)).toEqual(authors);
});
