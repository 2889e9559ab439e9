import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ruleFor } from '../../src/claude/protocol/calls.ts';
import { causeOfResult } from '../../src/claude/protocol/endings.ts';
import { EventReader } from '../../src/claude/protocol/events.ts';
import { LineSplitter, MAX_LINE_BYTES } from '../../src/claude/protocol/lines.ts';
import { Redactor } from '../../src/text/redact.ts';
import { SEED } from '../harness.ts';

function readAll(events) {
  const reader = new EventReader(new Redactor([]));
  for (const event of events) reader.read(event);
  return reader;
}

function split(chunks) {
  const lines = [];
  const splitter = new LineSplitter((line, whole) => lines.push(whole ? line : `too long: ${line.length}`));
  for (const chunk of chunks) splitter.push(chunk);
  splitter.end();
  return lines;
}

test('lines come out whole wherever the bytes are split', () => {
  const property = fc.property(
    fc.array(fc.string({ unit: 'binary' })),
    fc.integer({ min: 1, max: 9 }),
    (texts, size) => {
      const lines = texts.map((text) => JSON.stringify(text));
      const bytes = Buffer.from(lines.join('\r\n'));
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
        bytes.subarray(n * size, (n + 1) * size),
      );
      expect(split(chunks)).toEqual(lines);
    },
  );
  fc.assert(property, SEED);
});

test('a line over the limit does not take the next with it', () => {
  expect(split([Buffer.alloc(MAX_LINE_BYTES, 'x'), Buffer.from('x'), Buffer.from('x\nnext')])).toEqual([
    'too long: 200',
    'next',
  ]);
});

test('the reader takes any event, with any value in any field', () => {
  const { value } = fc.letrec((tie) => {
    const fields =
      'message content id model name input text tool_use_id is_error result errors permission_denials tool_name tool_input terminal_reason ending total_cost_usd'.split(
        ' ',
      );
    const kind = fc.constantFrom('assistant', 'user', 'system', 'result', 'claude_guard', 'text', 'tool_use');
    const subtype = fc.constantFrom('init', 'success', 'permission_denied', 'refusal', 'ending');
    const object = fc.tuple(kind, subtype, fc.dictionary(fc.constantFrom(...fields), tie('any'), { maxKeys: 6 }));
    return {
      value: object.map(([type, chosenSubtype, rest]) => ({ type, subtype: chosenSubtype, ...rest })),
      any: fc.oneof(
        { maxDepth: 3 },
        fc.jsonValue({ maxDepth: 1 }),
        fc.constant({ toString: 1 }),
        tie('value'),
        fc.array(tie('value'), { maxLength: 2 }),
      ),
    };
  });
  fc.assert(
    fc.property(fc.array(value), (events) => {
      expect(readAll(events).summary().turns).toBeLessThanOrEqual(events.length);
    }),
    SEED,
  );
});

test("replies are the main agent's distinct messages", () => {
  const reply = fc.record({
    id: fc.nat(9),
    model: fc.constantFrom('m', '<synthetic>'),
    parent: fc.constantFrom(null, 'call'),
  });
  const property = fc.property(fc.array(reply), (replies) => {
    const events = replies.map(({ id, model, parent }) => ({
      type: 'assistant',
      parent_tool_use_id: parent,
      message: { id, model },
    }));
    const own = replies.filter(({ model, parent }) => model === 'm' && !parent);
    expect(readAll(events).turns).toBe(new Set(own.map(({ id }) => id)).size);
  });
  fc.assert(property, SEED);
});

test('a result that is not known to be good has a cause', () => {
  const word = (known) => fc.oneof(fc.constant(known), fc.string());
  const property = fc.property(word('success'), word('completed'), fc.boolean(), (subtype, reason, isError) => {
    const cause = causeOfResult({ subtype, terminal_reason: reason, is_error: isError }, undefined, String);
    expect(cause === undefined).toBe(subtype === 'success' && reason === 'completed' && !isError);
  });
  fc.assert(property, SEED);
});

test('of several results, the first cause, the last cost and every denial count', () => {
  const result = (subtype, cost, id) => ({
    type: 'result',
    subtype,
    total_cost_usd: cost,
    permission_denials: [{ tool_use_id: id }],
  });
  const reader = readAll([result('error_max_turns', 1, 'a'), result('success', 2, 'b')]);
  expect([reader.cause.ending, reader.costUsd, reader.summary().denials.length]).toEqual(['max-turns', 2, 2]);
});

test.each([
  ['Bash', 'npx tsc 2>&1 | tail -3', 'Bash(npx *), Bash(tail *)'],
  ['Bash', 'cd "$(pwd)" && ls', 'Bash'],
  ['Bash', 'CI=1 npm test', 'Bash'],
  ['WebFetch', 'https://example.com/a', 'WebFetch(domain:example.com)'],
  ['mcp__db__query', '{}', 'mcp__db__query'],
])('%s with %s needs the rule %s', (tool, gist, rule) => {
  expect(ruleFor(tool, gist)).toBe(rule);
});
