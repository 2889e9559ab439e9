import type { Tests } from '../ecosystems/ecosystem.ts';
import { shapeOf } from '../source/edits/formatting.ts';
import type { Syntax } from '../source/syntax/syntax.ts';

type FixtureForms = NonNullable<Tests['fixtures']>;

/**
 * Whether a file keeps all that it had, and gains only imports and fixtures that a test must ask for.
 * A `conftest.py` with a new `@pytest.fixture` does. One with a new `@pytest.fixture(autouse=True)` does not.
 */
export function onlyGainsFixtures(before: Syntax | undefined, after: Syntax | undefined, forms: FixtureForms): boolean {
  if (!before || !after) return false;
  if (after.errors.length > 0) return false;
  const added = addedStatements(before, after);
  if (!added) return false;
  if (added.some(({ text }) => forms.automatic.test(text))) return false;

  const others = added.filter(({ text }) => !forms.fixture.test(text));
  const gainsFixture = others.length < added.length;
  if (!gainsFixture) return false;
  const othersAreHarmless = others.every((node) => after.is('import', node) || after.is('comment', node));
  if (!othersAreHarmless) return false;

  const importedAfter = new Set(importedWords(after));
  return importedWords(before).every((word) => importedAfter.has(word));
}

/** The new top-level statements. Undefined if an old one, other than an import, was changed, moved or removed. */
function addedStatements(before: Syntax, after: Syntax): Syntax['root']['named'] | undefined {
  const oldShapes = new Set(before.root.named.map((node) => shapeOf(before, node)));
  const expected = before.root.named.filter((node) => !before.is('import', node)).map((node) => shapeOf(before, node));
  const added = [];
  for (const node of after.root.named) {
    const shape = shapeOf(after, node);
    const isOldImport = after.is('import', node) && oldShapes.has(shape);
    if (shape === expected[0]) expected.shift();
    else if (!isOldImport) added.push(node);
  }
  return expected.length === 0 ? added : undefined;
}

function importedWords(syntax: Syntax): string[] {
  return syntax.find('import').flatMap(({ node }) => node.text.match(/\w+/g) ?? []);
}
