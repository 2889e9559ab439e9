import { expect, test } from 'vitest';
import { keepsPromise } from '../../src/guards/answers.ts';

const TAG = '<promise>DONE</promise>';

test.each([
  [TAG, true],
  [`All green. **${TAG}**.\r\n\r\nNotes follow.`, true],
  [`I would not say ${TAG} before.\nNow:\n${TAG}`, true],
  [`<promise>NOT YET</promise>\n${TAG}`, true],
  [`\`\`\`sh\nnpm test\n\`\`\`\nRan \`it\`. ${TAG}`, true],
  [`I will not write ${TAG} until the docs are finished.`, false],
  [`${TAG} 之前还有工作`, false],
  [`I must end with \`${TAG}\``, false],
  [`\`\`\`${TAG}\`\`\``, false],
  [`\`\`\`\n${TAG}\n\`\`\``, false],
  [`~~~~\n~~~\n${TAG}`, false],
  ['<promise>DONE', false],
  ['<promise>done</promise>', false],
])('%j keeps the promise: %s', (answer, isKept) => {
  expect(keepsPromise(answer, 'DONE')).toBe(isKept);
});

test('a promise may itself hold code', () => {
  expect(keepsPromise('<promise>`npm test` passes</promise>', '`npm test` passes')).toBe(true);
});
