const COMMENT = /(?:^|(?<=\s))#[^\n]*/;
/** Such as `> out.txt`, `2>&1` and `< in.txt`. */
const REDIRECTION = /\d*[<>]+&?\s*[^\s;&|()]*/;
const SEPARATOR = /[;&|()`\n]/;
const WORD = /(?:"[^"]*"|'[^']*'|[^\s;&|()`<>])+/;
const TOKEN = new RegExp([COMMENT, REDIRECTION, SEPARATOR, WORD].map(({ source }) => source).join('|'), 'g');

/**
 * The words of each simple command of a script: `a "b c" > log && d < in` gives `['a', 'b c']` and `['d', 'in']`.
 * It expands nothing, and never fails.
 */
export function wordsOfCommands(script: string): string[][] {
  const commands: string[][] = [[]];
  for (const [token] of script.replace(/\\\r?\n/g, ' ').matchAll(TOKEN)) {
    const isSeparator = token.length === 1 && SEPARATOR.test(token);
    if (isSeparator) {
      commands.push([]);
      continue;
    }
    const word = wordIn(token);
    if (word !== undefined) commands.at(-1)?.push(word);
  }
  return commands.filter((words) => words.length > 0);
}

/** A file that is read with `<` counts as a word. Comments and other redirections do not. */
function wordIn(token: string): string | undefined {
  const readsFile = /^<\s*[^<\s&]/.test(token);
  if (readsFile) return token.slice(1).trim();
  const isCommentOrRedirection = /^(#|\d*[<>])/.test(token);
  if (isCommentOrRedirection) return undefined;
  return token.replace(/"([^"]*)"|'([^']*)'/g, '$1$2');
}
