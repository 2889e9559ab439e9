import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJunit } from '../../src/results/junit.ts';
import { fixture, fixtureNames } from './fixtures.ts';

const SEEDED = { seed: 1, numRuns: 300 };
const REPORTS = fixtureNames('.xml').map((name) => fixture(name).trimEnd());
const MARKUP = [
  ...'<>&"\'=/ \t\n\r',
  ...[
    '&amp;',
    '&#60;',
    ']]>',
    '<![CDATA[',
    '<!--',
    '-->',
    '<?',
    '?>',
    '<!DOCTYPE a [',
    '__proto__',
    '007',
    'true',
    '$&',
  ],
  ...['<testsuite>', '</testsuite>', '<testcase name="a">', '</testcase>', '<failure>', '</failure>', '<skipped/>'],
];
const hostile = fc.string({
  unit: fc.oneof(fc.constantFrom(...MARKUP), fc.string({ unit: 'grapheme', maxLength: 2 })),
  maxLength: 8,
});

const NAMED: Record<string, string> = { '<': '&lt;', '&': '&amp;', '"': '&quot;' };
const ESCAPES = [
  (text: string) => text.replace(/[<&"\t\n\r]/g, (char) => NAMED[char] ?? `&#${char.codePointAt(0)};`),
  (text: string) => text.replace(/\W/gu, (char) => `&#x${char.codePointAt(0)?.toString(16)};`),
];

const generated = fc.record({
  name: hostile,
  text: hostile,
  outcome: fc.constantFrom('system-out', 'flakyFailure', 'skipped', 'failure', 'error'),
  encode: fc.constantFrom(...ESCAPES),
  cdata: fc.boolean(),
});
const report = fc.array(generated, { maxLength: 5 }).map((cases) => {
  const elements = cases.map(({ name, text, outcome, encode, cdata }) => {
    const body =
      cdata && !text.includes('\r') ? `<![CDATA[${text.replaceAll(']]>', ']]]]><![CDATA[>')}]]>` : encode(text);
    return `<testcase classname="pkg.Class" name="${encode(name)}"><${outcome}>${body}</${outcome}></testcase>`;
  });
  return {
    cases,
    xml: `<?xml version="1.0"?>\n<testsuites><testsuite name="s">${elements.join('\n')}</testsuite></testsuites>`,
  };
});

test('cases with hostile names and messages come back as they went in', () => {
  const property = fc.property(report, ({ cases, xml }) => {
    const expected = cases.map(({ name, text, outcome }) => {
      const failed = outcome === 'failure' || outcome === 'error';
      const statusWithoutFailure = outcome === 'skipped' ? 'skipped' : 'passed';
      const status = failed ? 'failed' : statusWithoutFailure;
      return {
        id: name ? `pkg.Class > ${name}` : 'pkg.Class',
        status,
        kind: 'test',
        message: failed ? text.trim() : '',
        ...(outcome === 'flakyFailure' && { flaky: true }),
      };
    });
    expect(parseJunit(xml)).toEqual(expected);
  });
  fc.assert(property, SEEDED);
});

function acceptedCuts(xml: string): number[] {
  return Array.from({ length: xml.length }, (_, length) => length).filter((length) => {
    try {
      parseJunit(xml.slice(0, length));
      return true;
    } catch {
      return false;
    }
  });
}

test('every truncation of a generated report throws', () => {
  fc.assert(
    fc.property(report, ({ xml }) => acceptedCuts(xml).length === 0),
    { ...SEEDED, numRuns: 30 },
  );
});

test.each(fixtureNames('/red.xml'))('every truncation of %s throws', (name) => {
  expect(acceptedCuts(fixture(name).trimEnd())).toEqual([]);
});

test('any text gives cases, or an Error with a one-line reason', () => {
  const damaged = fc
    .tuple(fc.constantFrom(...REPORTS), fc.nat(), fc.nat(20), hostile)
    .map(([xml, place, cut, text]) => {
      const start = place % xml.length;
      return xml.slice(0, start) + text + xml.slice(start + cut);
    });
  const wrapped = hostile.map((text) => `<testsuite>${text}</testsuite>`);
  const property = fc.property(fc.oneof(fc.string({ unit: 'binary' }), hostile, wrapped, damaged), (text) => {
    let cases: unknown[];
    try {
      cases = parseJunit(text);
    } catch (error) {
      // A TypeError or RangeError would be the reader's own fault.
      expect(error).toMatchObject({ name: 'Error', message: expect.stringMatching(/^.{1,300}$/) });
      return;
    }
    for (const found of cases) {
      expect(found).toMatchObject({
        id: expect.any(String),
        status: expect.stringMatching(/^(?:passed|failed|skipped)$/),
        kind: expect.stringMatching(/^(?:test|doctest|file)$/),
        message: expect.any(String),
      });
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});
