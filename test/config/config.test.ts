import { expect, test } from 'vitest';
import { configure } from '../../src/config/configure.ts';
import { project } from '../harness.ts';

const GOOD = { prompt: 'Fix it.', verify: 'true', 'anthropic-api-key': 'made-up-key' };
const parse = (inputs, { env = {}, platform = 'linux', workspace = import.meta.dirname } = {}) =>
  configure({ ...GOOD, ...inputs }, env, { workspace, platform, credentialAdvice: 'Give a key.' });

test('untidy input means the same as tidy input', () => {
  const tidy = {
    protect: 'a\nb',
    'allow-unverified': 'true',
    'on-denial': 'fail',
    'max-turns': '7',
    'accept-endings': 'loop\ntimeout',
    'allowed-tools': 'Read\nBash(a, b)',
  };
  const untidy = {
    protect: '\uFEFFa \r\n\r\n b\r\n',
    'allow-unverified': ' TRUE',
    'on-denial': 'Fail ',
    'max-turns': ' 7\n',
    'accept-endings': 'Loop, timeout',
    'allowed-tools': 'Read, Bash(a, b),',
  };
  expect(parse(untidy)).toEqual({ ...parse(tidy), faults: [] });
  expect(parse(tidy).config['allowed-tools']).toEqual(['Read', 'Bash(a, b)']);
});

test.each([
  ['max-turns', '0'],
  ['max-turns', '2.5'],
  ['max-budget-usd', 'two'],
  ['max-minutes', '0'],
  ['max-idle-minutes', '99999'],
  ['skip-if-green', 'yes'],
  ['accept-endings', 'gave-up'],
  ['protect', '- a'],
  ['protect', '!src'],
  ['allowed-tools', 'Bash(ls'],
  ['claude-version', '2.1.100'],
  ['claude-version', '^2'],
  ['json-schema', '{"type":}'],
  ['settings', 'absent.json'],
  ['working-directory', 'absent'],
  ['artifact-name', 'a/b'],
])('%s: %s is refused with its name and value', (name, value) => {
  expect(parse({ [name]: value }).faults).toEqual([expect.stringContaining(`\`${name}\` is \`${value}\`. `)]);
});

test.each([
  [{ prompt: '' }, 'There is no task'],
  [{ 'prompt-file': 'config.test.ts' }, 'Keep one'],
  [{ 'check-against': 'HEAD' }, 'cannot be used with `prompt`'],
  [{ verify: '' }, 'allow-unverified'],
  [{ 'anthropic-api-key': '' }, 'Give a key.'],
  [{ goal: 'x'.repeat(8001) }, 'over 8000 characters'],
  [{ max_budget_usd: '1' }, 'Write `max-budget-usd`'],
])('conflict %# is refused', (inputs, words) => {
  expect(parse(inputs).faults).toEqual([expect.stringContaining(words)]);
});

test('Windows is refused', () => {
  expect(parse({}, { platform: 'win32' }).faults).toEqual(['Windows is not supported. Use a Linux runner.']);
});

test.each([{ ANTHROPIC_AUTH_TOKEN: 'made-up' }, { CLAUDE_CODE_USE_BEDROCK: '1' }])('%j is a credential', (env) => {
  expect(parse({ 'anthropic-api-key': '' }, { env }).faults).toEqual([]);
});

test('more tries than turns earn a warning', () => {
  expect(parse({ 'max-iterations': '140' }).warnings).toEqual([expect.stringContaining('`max-turns` (100)')]);
});

test('files are read from the working directory, and must be UTF-8', () => {
  const box = project({ 'app/schema.json': '\uFEFF{"type":\r\n"object"}' }, "printf '\\xff\\xfeH\\0' > app/task.md");
  const inputs = { 'working-directory': 'app', 'json-schema': './schema.json', prompt: '', 'prompt-file': 'task.md' };
  const { config, faults } = parse(inputs, { workspace: box.repo });
  expect([config['json-schema'], faults]).toEqual([
    { type: 'object' },
    ['`prompt-file` is `task.md`. Save the file as UTF-8.'],
  ]);
});

test.each([
  ['--a "Rules:\n# Heading\nBe brief."', ['--a', 'Rules:\n# Heading\nBe brief.']],
  ["# it's a comment\n--a b # don't\n--c", ['--a', 'b', '--c']],
  ['--a issue#7 \\#8 "x"#9 a\\ #b', ['--a', 'issue#7', '#8', 'x#9', 'a #b']],
  ['--a b \\\n  --c "d\\\ne" \'f\\\ng\'', ['--a', 'b', '--c', 'de', 'f\\\ng']],
  ['--a "$HOME" \'\' "-prefer short names"', ['--a', '$HOME', '', '-prefer short names']],
  ['# --model opus', []],
])('claude-args %j are split as a shell would', (value, words) => {
  const { config, faults, warnings } = parse({ 'claude-args': value });
  expect([config['claude-args'], faults, warnings]).toEqual([words, [], []]);
});

test('an argument that expects a shell earns a warning', () => {
  expect(parse({ 'claude-args': '--a "$(cat rules.md)"' }).warnings).toEqual([expect.stringContaining('`$(`')]);
});

test.each([
  '"Bash(git commit -m "a, b")" "Edit" Read',
  '\'Bash(git commit -m "a, b"),Edit, Read\'',
  'Bash(git commit -m "a, b")\tEdit\nRead',
])('the rules %s are the same three', (value) => {
  expect(parse({ 'allowed-tools': value }).config['allowed-tools']).toEqual([
    'Bash(git commit -m "a, b")',
    'Edit',
    'Read',
  ]);
});

test.each(['{"type":"array"}', '{"items":{}}', '{"type":["object","null"]}', '{"type":"object","anyOf":[{}]}'])(
  'the root of %s is refused',
  (schema) => {
    expect(parse({ 'json-schema': schema }).faults).toEqual([expect.stringContaining('at the root. Wrap it')]);
  },
);
