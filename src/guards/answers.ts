import { squeeze } from '../text/text.ts';

/** Why Claude gave up, if its answer ends so. A tag that is only mentioned on the way does not count. */
export function reasonToGiveUp(answer: string): string | undefined {
  const [open, close] = [answer.lastIndexOf('<give-up>'), answer.lastIndexOf('</give-up>')];
  const endsThere = /^[\s.*_`]*$/.test(answer.slice(close + '</give-up>'.length));
  return open !== -1 && open < close && endsThere ? answer.slice(open + '<give-up>'.length, close).trim() : undefined;
}

/** A tag in code, or with a word after it on its line, is only mentioned. White space is collapsed, and case kept. */
export function keepsPromise(answer: string, promise: string): boolean {
  return withoutCode(answer)
    .split('<promise>')
    .slice(1)
    .some((rest) => {
      const [text = '', after] = rest.split('</promise>', 2);
      const endsLine = after !== undefined && !/^.*[\p{L}\p{N}]/u.test(after);
      return endsLine && squeeze(text) === squeeze(promise);
    });
}

/** Leaves out fenced blocks, and takes the tags out of code spans. A span within the promise itself stays. */
function withoutCode(markdown: string): string {
  let fence: string | undefined;
  const prose = markdown.split('\n').filter((line) => {
    const [, marks, info] = /^[\s>]*(?:[-*] )?(`{3,}(?=[^`]*$)|~{3,})(.*)/.exec(line) ?? [];
    const wasOutside = fence === undefined;
    if (fence === undefined) fence = marks;
    else if (marks?.startsWith(fence) && !info?.trim()) fence = undefined;
    return wasOutside && fence === undefined;
  });
  return prose.join('\n').replace(/(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)/g, (span) => span.replaceAll('<promise>', ''));
}
