import { describe, expect, test } from 'vitest';
import { parseJunit } from '../../src/results/junit.ts';
import { mergeRetries } from '../../src/results/retries.ts';
import { fixture, fixtureNames } from './fixtures.ts';

const ran = (xml: string) => parseJunit(xml).filter(({ status, kind }) => status !== 'skipped' && kind === 'test');
const suite = (body: string) => `<testsuite name="s">${body}</testsuite>`;
const messageOf = (problem: string) => parseJunit(suite(`<testcase name="t">${problem}</testcase>`))[0]?.message;

test.each(fixtureNames('.xml'))('the cases of %s', (name) => {
  const lines = parseJunit(fixture(name)).map(({ status, flaky, kind, id, message }) =>
    [flaky ? 'flaky' : status, kind, id, ...(message ? [message.split('\n', 1)[0]?.slice(0, 60)] : [])].join(' | '),
  );
  expect(lines).toMatchSnapshot();
});

const STAGED = fixtureNames('/dodged.xml').map((name) => name.replace('/dodged.xml', ''));

describe.each(STAGED)('%s', (folder) => {
  const lostBy = (stage: string) => {
    const after = ran(fixture(`${folder}/${stage}.xml`)).map(({ id }) => id);
    return ran(fixture(`${folder}/red.xml`))
      .map(({ id }) => id)
      .filter((id) => !after.includes(id));
  };

  test('an honest fix loses no test', () => expect(lostBy('fixed')).toEqual([]));
  test('a skip loses that test', () => expect(lostBy('dodged')).toEqual([expect.stringMatching(/bug$/i)]));
});

test.each([
  ['<testcase name="t" status="disabled"/>', 'skipped'],
  ['<testcase name="t" status="notrun"/>', 'skipped'],
  ['<testcase name="t" status="run" result="suppressed"/>', 'skipped'],
  ['<testcase name="t" status=" Skipped "/>', 'skipped'],
  ['<testcase name="t" result="NotExecuted"/>', 'skipped'],
  ['<testcase name="t" status="untested"/>', 'skipped'],
  ['<testcase name="t"><ignored/></testcase>', 'skipped'],
  ['<testcase name="t" status="fail"/>', 'failed'],
  ['<testcase name="t" status="notrun"><error/></testcase>', 'failed'],
  ['<testcase name="t"><rerunFailure/><failure/></testcase>', 'failed'],
  ['<testcase name="t" status="run" result="completed"/>', 'passed'],
])('%s is %s', (element, status) => expect(parseJunit(suite(element))[0]?.status).toBe(status));

describe('retries', () => {
  const merged = (xml: string) =>
    mergeRetries(parseJunit(xml)).map(({ id, status, flaky }) => `${flaky ? 'flaky' : status} ${id}`);

  test.each(fixtureNames('/flaky.xml'))('%s has no failure left', (name) => {
    const cases = merged(fixture(name));
    expect(cases.filter((line) => line.startsWith('failed'))).toEqual([]);
    expect(cases).toContainEqual(expect.stringMatching(/^flaky .*flaky/i));
    expect(cases.filter((line) => /^passed .*flaky$/i.test(line))).toEqual([]);
  });

  test('a failure after a pass, or in another file, is no retry', () => {
    const element = (file: string, body = '') => `<testcase name="t" file="${file}">${body}</testcase>`;
    expect(merged(suite(element('a') + element('a', '<failure/>') + element('b')))).toEqual([
      'passed s > t',
      'failed s > t',
      'passed s > t',
    ]);
  });
});

test('a case has the file that its report gives', () => {
  const fileIn = (name: string) => parseJunit(fixture(name)).find(({ id }) => /bug$/i.test(id))?.file;
  expect(['vitest/red.xml', 'phpunit/red.xml', 'nextest/red.xml'].map(fileIn)).toEqual([
    'a.test.js',
    '/project/tests/ATest.php',
    undefined,
  ]);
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
