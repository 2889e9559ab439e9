// Times the reader of code on a large change, and prints seconds and megabytes. It needs a process of its own.
import { readFileSync } from 'node:fs';
import { readWork } from '../src/source/read.ts';

const [SOURCE_FILES, FUNCTIONS_IN_FILE, TEST_FILES, TESTS_IN_FILE] = [100, 100, 5000, 45];
const times = <T>(count: number, make: (at: number) => T): T[] => Array.from({ length: count }, (_, at) => make(at));

/** Five lines, with a condition on literals that only the tests can clear. */
const functionOf = (id: number): string => `export function price${id}(kind, amount) {
  if (kind === 'gift card ${id}') return ${id + 7};
  const rate = rates[kind] ?? ${id % 90};
  return Math.round(amount * rate);
}\n`;
const testOf = (id: number): string => `test('prices an order of kind ${id}', () => {
  const order = { kind: 'book ${id}', amount: ${id % 977} };
  expect(price${id % 10_000}(order.kind, order.amount)).toBe(${id * 3});
});\n`;
const filesOf = (count: number, size: number, name: string, partOf: (id: number) => string): [string, string][] =>
  times(count, (file) => [name.replace('N', String(file)), times(size, (at) => partOf(file * size + at)).join('')]);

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
