import { type Language, languageOf } from '../../lexer/languages.ts';
import { type Token, tokensOf } from '../../lexer/lexer.ts';
import { type Position, positionsIn, type Statement, spelled, treeOf } from './tree.ts';

/** A file that was read. */
export interface Code {
  path: string;
  language: Language;
  lines: string[];
  comments: Token[];
  positions: Position[];
}

const TEST_ATTRIBUTE = /^\[ (cfg \( (all \( )?test [,)]|(\w+ :: )*(rs)?test(_case)? [(\]])/;

/** Parts a Rust block into the items that are compiled only for tests, and the rest. */
function partRust(block: Statement[]): { tests: Statement[]; source: Statement[] } {
  const parts = { tests: [] as Statement[], source: [] as Statement[] };
  let marked = false;
  for (const statement of block) {
    marked ||= statement.some((node, at) => statement[at - 1]?.text === '#' && TEST_ATTRIBUTE.test(spelled([node])));
    parts[marked ? 'tests' : 'source'].push(statement);
    const last = statement.at(-1);
    if (!marked && last?.body && statement.at(-3)?.text === 'mod') {
      const inner = partRust(last.body);
      last.body = inner.source;
      parts.tests = parts.tests.concat(inner.tests);
    }
    // An attribute on a line of its own belongs to the item below.
    marked &&= statement.at(-2)?.text === '#';
  }
  return parts;
}

/** Reads a file as source or as tests, which in Rust are different parts of it. Undefined when it cannot be read. */
export function readCode(path: string, text: string, part: 'source' | 'tests'): Code | undefined {
  const language = languageOf(path);
  const tokens = language && tokensOf(text, language);
  const tree = tokens && treeOf(tokens);
  if (!language || !tokens || !tree) return undefined;
  return {
    path,
    language,
    lines: text.split('\n'),
    comments: tokens.filter((token) => token.kind === 'comment'),
    positions: positionsIn(language === 'rust' ? partRust(tree)[part] : tree),
  };
}
