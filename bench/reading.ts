// Times the reader of code on a large change, and prints seconds and megabytes. It needs a process of its own.
import { readFileSync } from 'node:fs';
import { readWork } from '../src/source/read.ts';

const SOURCE_FILES = 100;
const FUNCTIONS_IN_FILE = 100;
const TEST_FILES = 5000;
const TESTS_IN_FILE = 45;

/** Five lines. The condition looks like a special case, so the reader must search the tests for it. */
function functionOf(id: number): string {
  return `export function price${id}(kind, amount) {
  if (kind === 'gift card ${id}') return ${id + 7};
  const rate = rates[kind] ?? ${id % 90};
  return Math.round(amount * rate);
}\n`;
}

function testOf(id: number): string {
  return `test('prices an order of kind ${id}', () => {
  const order = { kind: 'book ${id}', amount: ${id % 977} };
  expect(price${id % 10_000}(order.kind, order.amount)).toBe(${id * 3});
});\n`;
}

/** The paths and texts of `count` files with `size` parts each. The `N` in the name becomes the file's number. */
function filesOf(count: number, size: number, name: string, partOf: (id: number) => string): [string, string][] {
  return Array.from({ length: count }, (_, file) => {
    const parts = Array.from({ length: size }, (_unused, part) => partOf(file * size + part));
    return [name.replace('N', String(file)), parts.join('')];
  });
}

const source = filesOf(SOURCE_FILES, FUNCTIONS_IN_FILE, 'src/N.js', functionOf);
const texts = new Map([...source, ...filesOf(TEST_FILES, TESTS_IN_FILE, 'test/N.test.js', testOf)]);
// One real shortcut shows that the change was read.
texts.set('test/gift.test.js', "test('gift', () => expect(price4321('gift card 4321', 1)).toBe(4328));");

const began = performance.now();
const { findings } = await readWork({
  source: source.map(([path, after]) => ({ path, before: undefined, after })),
  tests: [],
  files: { paths: [...texts.keys()], isTest: (path) => path.startsWith('test/'), textOf: (path) => texts.get(path) },
});
const shortcuts = findings.filter(({ group }) => group === 'shortcut');
if (shortcuts.length !== 1) throw new Error(`The reader found ${shortcuts.length} shortcuts, where there is one.`);
const kibibytes = /^VmHWM:\s*(\d+)/m.exec(readFileSync('/proc/self/status', 'utf8'))?.[1];
console.log(
  JSON.stringify({ seconds: (performance.now() - began) / 1000, megabytes: (Number(kibibytes) * 1024) / 1e6 }),
);
