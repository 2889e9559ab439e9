import { type Code, closes, directlyIn, indentAt, indexAfter, startsLine, textAt } from '../code.ts';

/** A name that code outside its file may use. Local names are none. */
export interface Definition {
  path: string;
  name: string;
  kind: 'type' | 'function' | 'value';
  /** The type that it is a member of. */
  owner: string | undefined;
  parameters: string[];
  /** The texts of its tokens, but for its name. */
  words: string[];
}

/** The tokens of a line, from `first` up to `lineEnd`. The lines that are indented under it reach up to `end`. */
interface Block {
  first: number;
  lineEnd: number;
  end: number;
  indent: number;
  children: Block[];
}

const TYPE = /^(class|struct|enum|trait|interface|type|record|object|union|mod|module|namespace)$/;
const FUNCTION = /^(def|function|func|fn|fun|macro_rules)$/;
const VALUE = /^(const|let|var|val|static|package)$/;
const STATEMENT =
  /^(import|from|use|using|if|elif|else|try|except|finally|for|while|with|return|where|extends|implements)$/;

/** Indentation gives the outline in every language, as people write it. */
function outlineOf(code: Code): Block[] {
  const root: Block = { first: 0, lineEnd: 0, end: 0, indent: -1, children: [] };
  const open = [root];
  for (const [at, token] of code.tokens.entries()) {
    const indent = startsLine(code, at) ? indentAt(code, at).length : undefined;
    if (indent !== undefined && !closes(token) && !/^(\{|end|where)$/.test(token.text)) {
      while (indent <= (open.at(-1)?.indent ?? -1)) open.pop();
      const block: Block = { first: at, lineEnd: at, end: at, indent, children: [] };
      open.at(-1)?.children.push(block);
      open.push(block);
    }
    for (const block of open) block.end = at + 1;
    const last = open.at(-1);
    if (last?.lineEnd === at && (indent === undefined || last.first === at)) last.lineEnd = at + 1;
  }
  return root.children;
}

/** The words that lead a line, up to its first `(`, `=`, `:` or the like, without annotations and type arguments. */
function headOf(code: Code, { first, lineEnd }: Block): { head: number[]; stop: number } {
  const head: number[] = [];
  let angles = 0;
  let at = first;
  for (; at < lineEnd; at = indexAfter(code, at)) {
    const [text, previous] = [textAt(code, at), textAt(code, at - 1)];
    angles += Number(text === '<' && code.language !== 'ruby') - Number(text === '>');
    const isAside = /^(pub|func)$/.test(previous) || textAt(code, at - 2) === '@';
    if (angles > 0 || previous === '@' || (text === '(' && isAside)) continue;
    if (/^[(=:{;,<]$/.test(text)) break;
    if (code.tokens[at]?.kind === 'word') head.push(at);
  }
  return { head, stop: at };
}

function parametersAt(code: Code, opener: number): string[] {
  if (textAt(code, opener) !== '(') return [];
  const isName = (at: number): boolean => code.tokens[at]?.kind === 'word' && /^[,)=:]$/.test(textAt(code, at + 1));
  const follows = (at: number): boolean =>
    code.language === 'csharp' || /^([(,*]|val|var)$/.test(textAt(code, at - 1)) || textAt(code, at).startsWith('$');
  return directlyIn(code, opener)
    .filter((at) => isName(at) && follows(at))
    .map((at) => textAt(code, at));
}

/** The token that a line defines, if it defines one. */
function nameOf(code: Code, block: Block, isMember: boolean): { at: number; kind: Definition['kind'] } | undefined {
  const { head, stop } = headOf(code, block);
  const words = head.map((at) => textAt(code, at));
  const last = head.at(-1);
  if (last === undefined || STATEMENT.test(words[0] ?? '')) return undefined;
  const keyword = (pattern: RegExp): number =>
    words.findLastIndex((word, index) => pattern.test(word) && code.tokens[(head[index] ?? 0) + 1]?.kind === 'word');
  const type = head[keyword(TYPE) + 1];
  if (keyword(TYPE) >= 0 && type !== undefined) return { at: type, kind: 'type' };
  if (words.slice(0, -1).some((word) => FUNCTION.test(word))) {
    const isGo = code.language === 'go';
    return { at: isGo ? (head[1] ?? last) : last, kind: 'function' };
  }
  if (code.language === 'go') {
    const at = VALUE.test(words[0] ?? '') ? head[1] : head[0];
    return at === undefined || (words.length === 1 && textAt(code, stop) === '(' && !isMember)
      ? undefined
      : { at, kind: 'value' };
  }
  const assigns = /^[=:]$/.test(textAt(code, stop));
  const isDeclared = keyword(VALUE) >= 0 || (isMember && code.language !== 'python' && code.language !== 'ruby');
  const isExport = words.length === 1 || words.includes('exports') || words.includes('prototype');
  if (!isDeclared && !(assigns && isExport)) return undefined;
  const isFunction =
    textAt(code, stop) === '(' ||
    code.tokens.slice(stop, block.lineEnd).some((token) => /^(=>|function)$/.test(token.text));
  return { at: last, kind: isFunction ? 'function' : 'value' };
}

/** The lines under a type, or the parts of one that is written on one line. */
function membersOf(code: Code, block: Block): Block[] {
  if (block.children.length > 0) return block.children;
  const closer = block.lineEnd - (/^[,;]$/.test(textAt(code, block.lineEnd - 1)) ? 2 : 1);
  const opener = code.partners.get(closer) ?? closer;
  if (opener >= closer || code.language === 'python') return [];
  const ends = [...directlyIn(code, opener).filter((at) => /^[,;]$/.test(textAt(code, at))), closer];
  return ends.map((end, index) => ({
    first: (ends[index - 1] ?? opener) + 1,
    lineEnd: end,
    end,
    indent: 0,
    children: [],
  }));
}

export function definitionsIn(path: string, code: Code): Definition[] {
  const found: Definition[] = [];
  const add = (at: number, kind: Definition['kind'], owner: string | undefined, first: number, end: number): void => {
    const name = code.tokens[at]?.value ?? '';
    const words = code.tokens
      .slice(first, end)
      .map((token) => token.value)
      .filter((word) => word !== name);
    found.push({
      path,
      name: name.replace(/^\$(?=\w)/, code.language === 'php' ? '' : '$$'),
      kind,
      owner,
      parameters: parametersAt(code, at + 1),
      words,
    });
  };
  const addFields = ({ first, end }: Block, owner: string | undefined): void => {
    for (let at = first; at < end; at += 1) {
      const isField = /^(self|this)$/.test(textAt(code, at - 2)) && textAt(code, at - 1) === '.';
      if (isField && /^[=:]$/.test(textAt(code, at + 1))) add(at, 'value', owner, at - 2, at + 3);
    }
  };
  const visit = (block: Block, owner: string | undefined): void => {
    const { head, stop } = headOf(code, block);
    const opening = textAt(code, head[0] ?? -1);
    const named = opening === 'impl' ? undefined : nameOf(code, block, owner !== undefined);
    const within = (inner: string | undefined): void => {
      for (const member of membersOf(code, block)) visit(member, inner);
    };
    if (opening === 'impl') within(textAt(code, head.at(-1) ?? -1));
    if (/^attr_/.test(opening)) {
      for (let at = block.first; at < block.lineEnd; at += 1)
        if (code.tokens[at]?.kind === 'string') add(at, 'value', owner, block.first, block.lineEnd);
    }
    if (!named) {
      if (/^(if|else|try|except|const|var|type|export)$/.test(opening))
        for (const child of block.children) visit(child, code.language === 'go' ? '' : owner);
      return;
    }
    const name = textAt(code, named.at);
    const receiver = opening === 'func' && textAt(code, named.at - 1) === ')' ? textAt(code, named.at - 2) : undefined;
    add(named.at, named.kind, receiver ?? (owner || undefined), block.first, block.end);
    if (named.kind === 'function' && owner) addFields(block, owner);
    const isNamespace = /^(mod|module|namespace)$/.test(textAt(code, named.at - 1)) || name === 'exports';
    const isObject = textAt(code, stop) === '=' && textAt(code, stop + 1) === '{' && code.language !== 'python';
    const isVariant = code.language === 'rust' && owner !== undefined && textAt(code, named.at + 1) === '{';
    if (named.kind === 'type' || isObject || isVariant)
      within(isNamespace ? (name === 'exports' ? '' : undefined) : name);
  };
  for (const block of outlineOf(code)) visit(block, undefined);
  return found;
}
