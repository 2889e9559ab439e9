import { XMLParser, XMLValidator } from 'fast-xml-parser';

export interface XmlElement {
  tag: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  /** The start of the text of a `<failure>` or `<error>`. Empty for other elements. */
  text: string;
}

/** The parser's ordered form: the tag is the one key besides the attributes. */
interface ParsedNode {
  ':@'?: Record<string, string>;
  '#text'?: string;
  [tag: string]: unknown;
}

const MAX_DEPTH = 100;
const MAX_TEXT = 10_000;
const PROBLEMS = ['failure', 'error'];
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
  // These stay raw. The parser builds other text a character at a time, which takes 40 times its size in memory.
  stopNodes: [...PROBLEMS, 'skipped', 'system-out', 'system-err'].map((tag) => `*.${tag}`),
  maxNestedTags: MAX_DEPTH + 1,
  // Declared entities stay unexpanded, so there is no bomb, and no quota for a large honest report to run into.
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
    // Both quote the document, at any length and across lines.
    const reason = (error as Error).message.slice(0, 200).replace(/\s+/g, ' ');
    throw new Error(`the XML is malformed or cut short: ${reason}`);
  }
}

function elementsOf(nodes: ParsedNode[], depth: number): XmlElement[] {
  return nodes.flatMap((node) => {
    const tag = Object.keys(node).find((key) => key !== ':@' && !key.startsWith('#'));
    if (tag === undefined) return [];
    if (depth > MAX_DEPTH) throw new Error(`the XML is nested more than ${MAX_DEPTH} deep`);
    const content = node[tag] as ParsedNode[];
    return {
      tag,
      attributes: Object.fromEntries(Object.entries(node[':@'] ?? {}).map(([key, value]) => [key, decode(value)])),
      children: elementsOf(content, depth + 1),
      text: PROBLEMS.includes(tag) ? textOf(content[0]?.['#text'] ?? '') : '',
    };
  });
}

function textOf(raw: string): string {
  return raw
    .trimStart()
    .slice(0, MAX_TEXT)
    .replace(/<!\[CDATA\[(.*?)(?:\]\]>|$)|<[^>]*>?|([^<]+)/gs, (_, data, text = '') => data ?? decode(text));
}

function decode(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(/&(lt|gt|amp|quot|apos|#\d{1,7}|#x[\da-fA-F]{1,6});/g, (entity, name: string) => {
    const code = Number(name.replace('#', '0'));
    return ENTITIES[name] ?? (code <= 0x10ffff ? String.fromCodePoint(code) : entity);
  });
}
