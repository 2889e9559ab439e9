import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromEditable, toEditable } from '../../src/files/editable-text.ts';
import { SEED } from '../harness.ts';

test('any bytes come back as they were', () => {
  const piece = fc.oneof(fc.uint8Array({ maxLength: 6 }), fc.constantFrom('\uFEFF', '\uF7E9', 'é', '😀', '\uFFFD'));
  const property = fc.property(fc.array(piece), (pieces) => {
    const content = Buffer.concat(pieces.map((each) => Buffer.from(each)));
    expect(fromEditable(toEditable(content), content)).toEqual(content);
  });
  fc.assert(property, SEED);
});

test('the UTF-8 in a mixed file is read as such', () => {
  expect(toEditable(Buffer.concat([Buffer.from('\uFEFFé'), Buffer.of(0xe9)]))).toBe('é\uF7E9');
});
