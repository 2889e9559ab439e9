import { squeeze } from '../text/text.ts';

/** Why Claude gave up, if its answer ends so. A tag that is only mentioned on the way does not count. */
export function reasonToGiveUp(answer: string): string | undefined {
  const [open, close] = [answer.lastIndexOf('<give-up>'), answer.lastIndexOf('</give-up>')];
  const endsThere = /^[\s.*_`]*$/.test(answer.slice(close + '</give-up>'.length));
  return open !== -1 && open < close && endsThere ? answer.slice(open + '<give-up>'.length, close).trim() : undefined;
}

/** As the ralph-loop plugin matches it: the first tag, with white space collapsed and case kept. */
export function keepsPromise(answer: string, promise: string): boolean {
  const open = answer.indexOf('<promise>');
  const close = answer.indexOf('</promise>', open);
  return open !== -1 && close !== -1 && squeeze(answer.slice(open + '<promise>'.length, close)) === squeeze(promise);
}
