import { setFlagsFromString } from 'node:v8';
import * as treeSitter from 'web-tree-sitter';
import type { Language } from '../../ecosystems/language.ts';
import { memory } from '../../text/memory.ts';
import { languageOf } from '../languages.ts';
import { RUNTIME, readWasm } from './grammars.ts';
import { Node, Tree } from './node.ts';
import { CompiledQueries } from './queries.ts';
import { Syntax } from './syntax.ts';

const MAX_CHARACTERS = 2_000_000;
/** A node at this depth becomes an error without children, so that code which reads a tree may recurse. */
const MAX_DEPTH = 600;
const MAX_MILLISECONDS = 10_000;
/** The limit of the cache. A tree takes about forty times the memory of its text. */
const MAX_CACHED_CHARACTERS = 2_500_000;

/** Node's type declarations leave this out. */
declare const WebAssembly: { Module: new (bytes: Uint8Array) => object };

interface LoadedLanguage {
  language: Language;
  parser: treeSitter.Parser;
  queries: CompiledQueries;
}

interface CopiedTree {
  root: Node;
  errors: Node[];
  /** By the id that tree-sitter gave each node. */
  copies: Map<number, Node>;
}

function loadLanguage(language: Language): LoadedLanguage {
  const grammar = treeSitter.Language.loadSync(new WebAssembly.Module(readWasm(language.grammar)));
  const parser = new treeSitter.Parser().setLanguage(grammar);
  return { language, parser, queries: new CompiledQueries(grammar, language.queries) };
}

/** Whether the node at the cursor did not parse, or is a token that the text lacks. */
function isError(node: Node, cursor: treeSitter.TreeCursor): boolean {
  if (node.type === 'ERROR') return true;
  return node.start === node.end && cursor.nodeIsMissing;
}

/** Copies a tree out of WebAssembly memory, which has to be freed by hand and is slow to read. */
function copyTree(parsed: treeSitter.Tree, text: string): CopiedTree {
  const tree = new Tree(text);
  const errors: Node[] = [];
  const copies = new Map<number, Node>();
  const cursor = parsed.walk();

  function visit(parent: Node | undefined, depth: number): Node {
    const isTooDeep = depth === MAX_DEPTH;
    const node = new Node(tree, parent, {
      type: isTooDeep ? 'ERROR' : cursor.nodeType,
      isNamed: cursor.nodeIsNamed,
      field: cursor.currentFieldName ?? undefined,
      start: cursor.startIndex,
      end: cursor.endIndex,
    });
    if (isError(node, cursor)) errors.push(node);
    if (isTooDeep) return node;

    copies.set(cursor.nodeId, node);
    if (!node.isNamed || node.isComment) return node;
    if (!cursor.gotoFirstChild()) return node;
    do {
      visit(node, depth + 1);
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    return node;
  }

  try {
    return { root: visit(undefined, 0), errors, copies };
  } finally {
    cursor.delete();
  }
}

/** Returns a function that tells whether the processor time for one file is used up. */
function startTimeLimit(): () => boolean {
  const startTime = performance.now();
  const startUsage = process.cpuUsage();
  return () => {
    // The clock is cheaper to ask, but it also runs while `verify` has the processor.
    if (performance.now() - startTime <= MAX_MILLISECONDS) return false;
    return process.cpuUsage(startUsage).user / 1000 > MAX_MILLISECONDS;
  };
}

function parse({ language, parser, queries }: LoadedLanguage, text: string): Syntax | undefined {
  // A grammar takes a NUL for the end of the text, and does not end a line at a lone CR. Compilers do the opposite.
  const normalized = text.replaceAll('\0', ' ').replace(/\r(?!\n)/g, '\n');
  let source = language.prepare?.(normalized) ?? normalized;
  const isOutOfTime = startTimeLimit();
  parser.reset();
  const parsed = parser.parse((offset) => source.slice(offset), null, { progressCallback: isOutOfTime });
  if (!parsed) return undefined;
  // Predicates such as `#match?` read through the callback above, and must see the text as it was written.
  source = text;
  try {
    const { root, errors, copies } = copyTree(parsed, text);
    const captured = queries.run(parsed.rootNode, copies, { progressCallback: isOutOfTime, maxStartDepth: MAX_DEPTH });
    // A query that ran out of time has found only some of its matches.
    if (isOutOfTime()) return undefined;
    return new Syntax(language, root, errors, captured);
  } finally {
    parsed.delete();
  }
}

/** Loads a grammar when a file first needs it, and caches the latest trees, so that one parse serves every reader. */
export class Parser {
  readonly #loadedLanguages = memory<LoadedLanguage>();
  readonly #cache: { language: Language; text: string; syntax: Syntax | undefined }[] = [];
  #cachedCharacters = 0;

  /** Undefined when the file's language has no grammar here, or the file is too long or too slow to parse. */
  read(path: string, text: string): Syntax | undefined {
    const language = languageOf(path);
    if (!language) return undefined;
    const cached = this.#cache.find((entry) => entry.text === text && entry.language === language);
    if (cached) return cached.syntax;

    const syntax = this.readOnce(path, text);
    this.#cache.push({ language, text, syntax });
    this.#cachedCharacters += text.length;
    while (this.#cachedCharacters > MAX_CACHED_CHARACTERS) {
      const oldest = this.#cache.shift();
      this.#cachedCharacters -= oldest?.text.length ?? 0;
    }
    return syntax;
  }

  /** Like `read`, without the cache: for a file that no other reader will ask for. */
  readOnce(path: string, text: string): Syntax | undefined {
    const language = languageOf(path);
    if (!language) return undefined;
    if (text.length > MAX_CHARACTERS) return undefined;
    const loaded = this.#loadedLanguages(language.name, () => loadLanguage(language));
    return parse(loaded, text);
  }
}

let sharedParser: Promise<Parser> | undefined;

async function createParser(): Promise<Parser> {
  // V8 would spend up to a second on optimising each grammar's lexer, which is one huge function.
  setFlagsFromString('--liftoff-only');
  await treeSitter.Parser.init({ wasmBinary: readWasm(RUNTIME) });
  return new Parser();
}

export function openParser(): Promise<Parser> {
  sharedParser ??= createParser();
  return sharedParser;
}
