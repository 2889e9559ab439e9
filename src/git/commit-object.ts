// The text in which git stores a commit: https://git-scm.com/book/en/v2/Git-Internals-Git-Objects

export interface Commit {
  id: string;
  tree: string;
  parents: string[];
  /** When it was committed, in seconds. */
  time: number;
  /** Each is a name and an address, as in `Name <address>`. */
  author: string;
  committer: string;
  subject: string;
  isSigned: boolean;
  /** The whole object, as git stores it. */
  text: string;
}

/** GitHub shows this author as the Actions bot. */
export const BOT_NAME = 'github-actions[bot]';
export const BOT_EMAIL = '41898282+github-actions[bot]@users.noreply.github.com';
export const BOT_AUTHOR = `${BOT_NAME} <${BOT_EMAIL}>`;

export function parseCommit(id: string, text: string): Commit {
  const [header = '', firstParagraph = ''] = text.split('\n\n', 2);
  return {
    id,
    text,
    tree: /^tree (\w+)/.exec(header)?.[1] ?? '',
    parents: header.match(/(?<=^parent )\w+/gm) ?? [],
    time: Number(/^committer .* (\d+) \S+$/m.exec(header)?.[1]),
    author: /^author (.*>)/m.exec(header)?.[1] ?? '',
    committer: /^committer (.*>)/m.exec(header)?.[1] ?? '',
    isSigned: /^gpgsig/m.test(header),
    subject: firstParagraph.trim(),
  };
}

/** The text of a commit that the action makes now. */
export function commitText(tree: string, parents: string[], message: string): string {
  const stamp = `${BOT_AUTHOR} ${Math.floor(Date.now() / 1000)} +0000`;
  const header = [`tree ${tree}`, ...parents.map((id) => `parent ${id}`), `author ${stamp}`, `committer ${stamp}`];
  return `${header.join('\n')}\n\n${message}\n`;
}
