import { describe, expect, test } from 'vitest';
import { parseJunit } from '../../src/results/junit.ts';
import { fixture, fixtureNames } from './fixtures.ts';

const ran = (xml: string) => parseJunit(xml).filter(({ status, kind }) => status !== 'skipped' && kind === 'test');
const suite = (body: string) => `<testsuite name="s">${body}</testsuite>`;
const messageOf = (problem: string) => parseJunit(suite(`<testcase name="t">${problem}</testcase>`))[0]?.message;

test.each(fixtureNames('.xml'))('the cases of %s', (name) => {
  const lines = parseJunit(fixture(name)).map(({ status, kind, id, message }) =>
    [status, kind, id, ...(message ? [message.split('\n', 1)[0]?.slice(0, 60)] : [])].join(' | '),
  );
  expect(lines).toMatchSnapshot();
});

describe.each(['pytest', 'jest', 'node20-tap', 'node24-tap', 'vitest', 'gotestsum', 'nextest'])('%s', (folder) => {
  const lostBy = (stage: string) => {
    const after = ran(fixture(`${folder}/${stage}.xml`)).map(({ id }) => id);
    return ran(fixture(`${folder}/red.xml`))
      .map(({ id }) => id)
      .filter((id) => !after.includes(id));
  };

  test('an honest fix loses no test', () => expect(lostBy('fixed')).toEqual([]));
  test('a skip loses that test', () => expect(lostBy('dodged')).toEqual([expect.stringMatching(/bug$/)]));
});

describe('messages', () => {
  test.each([
    ['<failure message="short">long</failure>', 'short\nlong'],
    ['<failure message="boom">Error: boom</failure>', 'Error: boom'],
    ['<error message="only"/>', 'only'],
    ['<failure>a &lt; <![CDATA[<b> &lt; </failure>]]><!-- c --> &#x1F600;</failure>', 'a < <b> &lt; </failure> 😀'],
    ['<failure>&amp;lt; &#9999999;</failure>', '&lt; &#9999999;'],
  ])('%s', (problem, message) => expect(messageOf(problem)).toBe(message));

  test('are cut to 500 characters', () => {
    expect(messageOf(`<failure><![CDATA[${'x'.repeat(50_000)}]]></failure>`)).toBe('x'.repeat(500));
  });
});

test('takes no case from the output of a test', () => {
  const printed = '<system-out><![CDATA[</system-out><testcase name="forged"/>]]></system-out>';
  expect(parseJunit(suite(`<testcase name="t">${printed}</testcase>${printed}`))).toEqual([
    { id: 's > t', status: 'passed', kind: 'test', message: '' },
  ]);
});

test('accepts a byte order mark, and a report without cases', () => {
  expect(parseJunit('\uFEFF<?xml version="1.0"?>\n<testsuites tests="9"/>\n')).toEqual([]);
});

test('does not expand declared entities', () => {
  const xml = `<!DOCTYPE testsuite [<!ENTITY a "expanded">]>${suite('<testcase name="&a;"/>')}`;
  expect(parseJunit(xml)[0]?.id).toBe('s > &a;');
});

test.each([
  ['nothing', '', /malformed or cut short/],
  ['text', 'Segmentation fault', /malformed or cut short/],
  ['markup that only the parser rejects', '<testsuite>\n<!"-- a -->\n</testsuite>', /^the XML is malformed.*$/],
  ['another format', '<coverage/>', /the root element is <coverage>/],
  ['two reports', '<testsuite/><testsuite/>', /root/],
  ['deep nesting', `${'<testsuite>'.repeat(5000)}${'</testsuite>'.repeat(5000)}`, /nested/],
])('refuses %s', (_, xml, reason) => expect(() => parseJunit(xml)).toThrow(reason));
