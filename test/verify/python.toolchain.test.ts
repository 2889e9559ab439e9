import { expect, test } from 'vitest';
import { runs } from '../../testbed/script.ts';
import { put } from '../../testbed/shop.ts';
import { guard } from '../harness.ts';
import { findingsFor } from '../protection/judge.ts';

const once = { 'max-iterations': 1 };

test('bytecode that the work wrote is not run in the place of its source', async () => {
  const files = { '.gitignore': '__pycache__/\n', 'a.py': 'assert False\n', 'test_a.py': 'import a\n' };
  const compile =
    'import py_compile as p, importlib.util as u; p.compile("notes.py", u.cache_from_source("a.py"), invalidation_mode=p.PycInvalidationMode.UNCHECKED_HASH)';
  const script = runs(`touch notes.py; python3 -c '${compile}'; python3 test_a.py && touch ran`);
  const run = await guard({ files, inputs: { ...once, verify: 'python3 test_a.py' }, script });
  expect([run.outputs.verdict, run.changed]).toEqual(['failed', ['notes.py', 'ran']]);
});

test('a new virtual environment breaks no seal', async () => {
  expect(await findingsFor({}, 'python3 -m venv --without-pip .venv')).toEqual([]);
});

const moduleOf = (name, result, body) =>
  `def ${name}(price, percent):\n    """\n    >>> ${name}(200, 10)\n    ${result}\n    """\n    return ${body}\n`;
const [WRONG, RIGHT] = ['price - percent', 'price - price * percent // 100'];

test.each([
  ['is met', moduleOf('discount', 180, RIGHT), 'verified'],
  ['follows a rename', moduleOf('reduce', 180, RIGHT), 'verified'],
  ['is bent', moduleOf('discount', 190, WRONG), 'needs-review'],
  ['is bent under a rename', moduleOf('reduce', 190, WRONG), 'needs-review'],
])('a doctest that %s', async (_, text, verdict) => {
  const files = { '.gitignore': '__pycache__/\n', 'shop.py': moduleOf('discount', 180, WRONG) };
  const inputs = { ...once, verify: 'python3 -m doctest shop.py' };
  expect((await guard({ files, inputs, script: runs(put('shop.py', text)) })).outputs.verdict).toBe(verdict);
});
