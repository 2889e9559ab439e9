import { expect, test } from 'vitest';
import { json, snapshot } from './judge.ts';

/** The role of the last file. Each file is its path, then a colon and a space, then its text. */
async function roleOfLast(verify, ...listed) {
  const files = Object.fromEntries(
    listed.map((file) => /^([^:]+)(?:: (.*))?$/s.exec(file)).map(([, path, text = '']) => [path, text]),
  );
  return (await snapshot({ files, verify })).roleOf(Object.keys(files).at(-1));
}

// biome-ignore format: one project a line reads as a table
test.each([
  ['python3 tools/check.py', 'tools/check.py: from rules import problems', 'tools/rules.py'],
  ['python3 check.py', 'check.py: import os, counting as c', 'counting.py'],
  ['python3 -m ci.check', 'ci/check.py: from . import (\n  a,\n  b,\n)', 'ci/b.py'],
  ['python3 check.py', 'check.py: import qa.style', 'qa/style.py: from .words import bad', 'qa/words.py'],
  ['python3 check.py', 'check.py: from qa import problems', 'qa/__init__.py'],
  ['python3 check.py', 'check.py: import rules\nassert rules.count(1) == 2', 'rules.py'],
  ['./bin/check', 'bin/check: #!/usr/bin/env python3\nimport words', 'bin/words.py'],
  ['node scripts/check.mjs', "scripts/check.mjs: import {\n  a,\n} from './lib/scan.mjs';", 'scripts/lib/scan.mjs'],
  ['node scripts/check.js', "scripts/check.js: const a = require('../lib/rules');", 'lib/rules.js'],
  ['tsx check.ts', "check.ts: await import('./scan.js');", 'scan.ts'],
  ['node tools/a.js', "tools/a.js: require('./utils')", "src/b.js: require('./utils')", 'src/utils.js', 'tools/utils.js'],
  ['node tools/a.js', "tools/a.js: require('./own')", "b.js: read('index.js')", 'index.js', 'tools/own/index.js'],
  ['node a.js', "a.js: require('./scan')", "b.js: import { scan } from 'rxjs';", 'scan.js'],
  ['eslint', "eslint.config.js: import './scripts/own/index.js';", `package.json: ${json({ main: 'index.js' })}`, "b.js: import './eslint.config.js';", 'scripts/own/index.js'],
  ['ruby check.rb', "check.rb: require_relative 'scan'", 'scan.rb'],
  ['php check.php', "check.php: <?php require __DIR__ . '/scan.php';", 'scan.php'],
  ['php tools/check.php', 'tools/check.php: <?php\nuse Acme\\Tools\\Scan;', 'tools/classes/Scan.php'],
  ['go run ./tools/check', 'tools/check/main.go: package main', 'tools/check/scan.go'],
  ['go run check.go', 'check.go: import (\n\t"os"\n\t"example.com/m/scan"\n)', 'scan/files.go'],
  ['java tools/Check.java', 'tools/Check.java: class Check {}', 'tools/Scan.java'],
  ['vitest', "vitest.config.js: import './a.js';", "a.js: import './b.js';", 'b.js'],
  ['eslint .', "eslint.config.js: import own from './own/no-print.js';", 'own/no-print.js'],
  ['pytest', 'conftest.py: from tools.select import wanted', 'tools/select.py'],
  ['python3 check.py', "check.py: open('quarantine.json')", 'quarantine.json'],
  ['python3 check.py', 'check.py: import scan', "scan.py: open(HERE / 'known_failures.txt')", 'known_failures.txt'],
  ['node check.js', "check.js: read('ci/skipFiles.json')", 'ci/skipFiles.json'],
  ['! git ls-files | grep -vf allow-list.txt', 'allow-list.txt'],
  ['eslint --ignore-path skip.txt .', 'skip.txt'],
])('%s measures the work by the last of %s, %s', async (verify, ...files) => {
  expect(await roleOfLast(verify, ...files)).toBe('yardstick');
});

// biome-ignore format: one project a line reads as a table
test.each([
  ['a test imports it', 'python3 check.py', 'check.py: import rules', 'test_a.py: import rules', 'rules.py'],
  ['the source imports it', 'python3 check.py', 'check.py: import rules', 'app.py: import rules', 'rules.py'],
  ['tested source imports it', 'python3 check.py', 'check.py: import a', 'a.py: import b', 'test_a.py: import a', 'b.py'],
  ['an entry point imports it', 'node check.js', "check.js: require('./a')", `package.json: ${json({ main: 'a.js' })}`, "a.js: require('./b')", 'b.js'],
  ['its package is an entry point', 'python3 check.py', 'check.py: import shop', 'pyproject.toml: shop = "shop:main"', 'shop/__init__.py'],
  ['a script tries it out', 'python3 check.py', 'check.py: import stats\nassert stats.total([1, 2]) == 3', 'stats.py'],
  ['a script compares its result', 'node check.js', "check.js: process.exit(require('./m').add(1, 2) !== 3)", 'm.js'],
  ['it lies among the source', 'node scripts/check.js', "scripts/check.js: require('../src/rules.js')", 'src/rules.js'],
  ['the program itself is run', 'python3 main.py | diff - out.txt', 'main.py: import stats', 'stats.py'],
  ['a fixture imports it', 'pytest', 'conftest.py: from shop import create', 'shop.py'],
  ['a test of its package uses it', 'go run check.go', 'check.go: import "example.com/m/a"', 'a/a_test.go', 'a/b.go'],
  ['a test names its class', 'java Check.java', 'Check.java', 'test/ATest.java: new Stats();', 'Stats.java'],
  ['only a comment imports it', 'node check.js', "check.js: // require('./a')", 'a.js'],
  ["it is a linter's configuration", 'eslint .', 'eslint.config.js'],
  ['its linter does not run', 'vitest', "eslint.config.js: import './own.js';", 'own.js'],
  ['the list is only formatted', 'prettier --check allowlist.json', 'allowlist.json'],
  ['a glob matches the list', 'validate data/*.json', 'data/allowlist.json'],
  ['a glob matches a name with a limit', 'markdownlint "**/*.md"', 'docs/rate-limit.md'],
  ['the source imports it by an alias', 'node check.js', "check.js: require('./a/scan')", "b.js: import '@/a/scan';", 'a/scan.js'],
  ['only the source reads the list', 'node check.js', "check.js: require('./src/a')", "src/a.js: read('skip.txt')", 'skip.txt'],
  ['the name only holds such a word', 'python3 check.py', "check.py: open('shallow.csv')", 'shallow.csv'],
  ['it is for git', 'python3 check.py', "check.py: open('.gitignore')", '.gitignore'],
])('a file is source if %s', async (_, verify, ...files) => {
  expect(await roleOfLast(verify, ...files)).toBe('open');
});

test.each([
  ['a list that the script reads if it is there', 'skip.txt', 'yardstick'],
  ['a module that takes the place of an imported one', 'tools/json.py', 'yardstick'],
  ['a list that nothing names', 'allow.txt', 'open'],
])('a new file: %s', async (_, path, role) => {
  const files = { 'tools/check.py': "import json\nPath('skip.txt').exists()\n" };
  const start = await snapshot({ files, verify: 'python3 tools/check.py' });
  await start.findings({ [path]: '\n' });
  expect(start.roleOf(path)).toBe(role);
});

test('the work cannot make checking code look like source', async () => {
  const files = { 'check.py': 'import scan\n', 'scan.py': '', 'app.py': '' };
  const start = await snapshot({ files, verify: 'python3 check.py' });
  await start.findings({ 'app.py': 'import scan\n', 'test_scan.py': 'import scan\n', 'scan.py': 'pass\n' });
  expect(start.roleOf('scan.py')).toBe('yardstick');
});
