const LIVE_TEXT =
  /@(?=\w)|#(?=\d)|\bGH-(?=\d)|\/(?:issues|pull)\/(?=\d)|<!(?=--)|\[(?=skip[ -]|no ci\]|\w+[ -]skip\])|\b(?:co-authored-by|skip-checks)(?=:)/gi;

/**
 * Breaks mentions, references to issues, markers and orders to GitHub with a space of no width.
 * Code is no protection for these: a squash can make a description into a commit message, where code is text.
 */
export function defuse(text: string): string {
  return text.replace(LIVE_TEXT, '$&\u200b');
}
