import { XMLParser, XMLValidator } from 'fast-xml-parser';

export interface XmlElement {
  tag: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  /** The start of the text of a `<failure>` or `<error>`. Empty for other elements. */
  text: string;
}

/** A node as the parser returns it with `preserveOrder`. Its tag is the key that is not `:@` or `#text`. */
interface ParsedNode {
  ':@'?: Record<string, string>;
  '#text'?: string;
  [tag: string]: unknown;
}

const MAX_DEPTH = 100;
const MAX_TEXT = 10_000;
const PROBLEMS = ['failure', 'error'];
const MAX_CODE_POINT = 0x10ffff;
const ENTITY = /&(lt|gt|amp|quot|apos|#\d{1,7}|#x[\da-fA-F]{1,6});/g;
/** One piece of raw content: a CDATA section (group 1), a tag, or text (group 2). The last piece may be cut off. */
const CONTENT_PIECE = /<!\[CDATA\[(.*?)(?:\]\]>|$)|<[^>]*>?|([^<]+)/gs;
const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  ignorePiTags: true,
  ignoreDeclaration: true,
  parseTagValue: false,
  trimValues: false,
  jPath: false,
  // These elements are not parsed. The parser builds text one character at a time, which takes 40 times the memory.
  stopNodes: [...PROBLEMS, 'skipped', 'system-out', 'system-err'].map((tag) => `*.${tag}`),
  maxNestedTags: MAX_DEPTH + 1,
  // Entities are not expanded. So a hostile one cannot fill the memory, and a large report meets no limit on them.
  processEntities: false,
});

/** Returns the root element. Throws with a one-line reason if the document is malformed or nested too deeply. */
export function parseXml(xml: string): XmlElement {
  const [root, ...others] = elementsOf(nodesOf(xml), 1);
  if (!root || others.length > 0) throw new Error('the XML does not have exactly one root element');
  return root;
}

function nodesOf(xml: string): ParsedNode[] {
  try {
    // The parser alone accepts a document that was cut short.
    const validity = XMLValidator.validate(xml);
    if (validity !== true) throw new Error(validity.err.msg);
    return parser.parse(xml);
  } catch (error) {
    // The validator and the parser quote the document in their errors, at any length and over several lines.
    const reason = (error as Error).message.slice(0, 200).replace(/\s+/g, ' ');
    throw new Error(`the XML is malformed or cut short: ${reason}`);
  }
}

function elementsOf(nodes: ParsedNode[], depth: number): XmlElement[] {
  const elements: XmlElement[] = [];
  for (const node of nodes) {
    const tag = Object.keys(node).find((key) => key !== ':@' && !key.startsWith('#'));
    if (tag !== undefined) elements.push(elementOf(node, tag, depth));
  }
  return elements;
}

function elementOf(node: ParsedNode, tag: string, depth: number): XmlElement {
  if (depth > MAX_DEPTH) throw new Error(`the XML is nested more than ${MAX_DEPTH} deep`);
  const attributes = Object.entries(node[':@'] ?? {}).map(([key, value]) => [key, decode(value)]);
  const content = node[tag] as ParsedNode[];
  const rawText = content[0]?.['#text'] ?? '';
  return {
    tag,
    attributes: Object.fromEntries(attributes),
    children: elementsOf(content, depth + 1),
    text: PROBLEMS.includes(tag) ? textOf(rawText) : '',
  };
}

function textOf(raw: string): string {
  const start = raw.trimStart().slice(0, MAX_TEXT);
  return start.replace(CONTENT_PIECE, (_, cdata, text = '') => cdata ?? decode(text));
}

function decode(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(ENTITY, (entity, name: string) => {
    const named = ENTITIES[name];
    if (named) return named;
    // `#65` becomes `065` and `#x41` becomes `0x41`, and `Number` reads both.
    const code = Number(name.replace('#', '0'));
    return code <= MAX_CODE_POINT ? String.fromCodePoint(code) : entity;
  });
}
