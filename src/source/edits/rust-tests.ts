import { codeOf, type Edit, edited } from './code.ts';
import { sameButForFormat } from './formatting.ts';
import { groupedBy } from './likeness.ts';
import { type Body, type Item, itemsOf } from './rust-items.ts';

const ANY_FILE = 'lib.rs';
const ALL_TESTS = /^#!\[cfg\(test\)\]/m;

function bodyOf(text: string): Body | undefined {
  const code = codeOf(ANY_FILE, text);
  return code && itemsOf(code);
}

/** The text of the tests alone, each within the modules that hold it. */
function testsIn(text: string, body: Body): string {
  const parts = body.items.map((item) => {
    if (item.isTest) return text.slice(item.start, item.end);
    const inside = item.body ? testsIn(text, item.body) : '';
    return inside && `\n${item.key} {${inside}\n}`;
  });
  return parts.join('');
}

/** Whether a Rust file holds tests, or code that is compiled only for them. */
export function hasInlineTests(text: string): boolean {
  if (!/test|bench|quickcheck/.test(text)) return false;
  const body = bodyOf(text);
  if (!body) return /#\[(cfg\(test\)|(\w+::)*test)\]/.test(text);
  return ALL_TESTS.test(text) || testsIn(text, body) !== '';
}

/** The edits that give the body `own` the tests of the body `other`, which is part of `text`. */
function transplant(own: Body, other: Body, text: string): Edit[] {
  const unmatched = groupedBy(own.items, (item) => item.key);
  const twins = new Map<Item, Item | undefined>();
  for (const item of other.items) {
    const candidates = unmatched.get(item.key) ?? [];
    const alike = candidates.findIndex((candidate) => candidate.isTest === item.isTest);
    twins.set(item, candidates.splice(Math.max(alike, 0), 1)[0]);
  }
  const edits: Edit[] = [];
  // A macro must come before its use, so a test that has no twin goes before what followed it.
  let place = own.end;
  for (const item of other.items.toReversed()) {
    const twin = twins.get(item);
    place = twin?.start ?? place;
    if (item.isTest) {
      // The twin lost its attribute, or became part of the product. Either way the tests see the original.
      if (twin && !twin.isTest) edits.push({ start: twin.codeStart, end: twin.codeStart, text: '#[cfg(not(test))]\n' });
      edits.push({ start: place, end: place, text: text.slice(item.start, item.end) });
    } else if (twin?.isTest) {
      edits.push({ start: place, end: place, text: text.slice(item.start, item.end) });
    } else if (item.body && twin?.body) {
      edits.push(...transplant(twin.body, item.body, text).reverse());
    } else if (item.body && !twin && item.key.startsWith('mod ')) {
      const tests = testsIn(text, item.body);
      if (tests)
        edits.push({ start: place, end: place, text: `\n#[cfg(test)]\n${item.key} {\nuse super::*;${tests}\n}` });
    }
  }
  edits.reverse();
  const paired = new Set([...twins].flatMap(([item, twin]) => (item.body && !item.isTest ? [twin] : [])));
  for (const item of own.items) {
    if (item.isTest) edits.push({ start: item.start, end: item.end, text: '' });
    else if (item.body && !paired.has(item)) edits.push(...transplant(item.body, { ...other, items: [] }, text));
  }
  return edits;
}

/**
 * The Rust file `code` with the tests of another version in place of its own. It is `code` itself when their tests
 * differ only in format, and undefined when either cannot be read.
 */
export function withInlineTestsOf(code: string, tests: string): string | undefined {
  const [own, other] = [bodyOf(code), bodyOf(tests)];
  if (!own || !other) return undefined;
  if (ALL_TESTS.test(tests)) return sameButForFormat(ANY_FILE, code, tests) ? code : tests;
  if (sameButForFormat(ANY_FILE, testsIn(code, own), testsIn(tests, other))) return code;
  return edited(code, transplant(own, other, tests));
}
