// Reads manifests and lockfiles of any format by one rule: a version belongs to the last name before it.

/** Matches `1.2.3`, `v2`, `1.0.0-beta.1` and `<2`. */
const VERSION = /(?<ceiling><\s*)?(?<![\w.])v?(?<version>\d+(?:\.\d+)*)(?![\w:=])(?:[-+][\w.+-]+)?/;
/** A URL is matched only to skip it, since it holds names and versions of its own. */
const URL_TO_SKIP = /\w+:\/\/\S+/;
/** Matches `requests` and `@types/node`. */
const NAME = /(?<name>@?[a-z_][\w./-]*)/;
const TOKEN = new RegExp(`${VERSION.source}|${URL_TO_SKIP.source}|${NAME.source}`, 'gi');
/** Keywords of the formats, which stand between a name and its version. */
const KEYWORD = /^(version(\.ref)?|specifier|artifactId|npm|x|tag|ref|rev)$/i;
/** A lockfile may have the same word before every version. Without a limit, comparing those would take too long. */
const MAX_MENTIONS = 50;

interface VersionMention {
  version: string;
  /** It is an upper limit, as in `<2`. */
  isCeiling: boolean;
}

/** A dependency that went from one version to another. */
export interface VersionMove {
  name: string;
  from: string;
  to: string;
}

/** The dependencies that have another version in the second text than in the first. */
export function movesIn(before: string, after: string): VersionMove[] {
  const mentionsBefore = mentionsIn(before);
  const moves: VersionMove[] = [];
  for (const [name, mentions] of mentionsIn(after)) {
    const oldMentions = mentionsBefore.get(name) ?? [];
    const [removed] = except(oldMentions, mentions);
    const [added] = except(mentions, oldMentions);
    if (removed && added) moves.push({ name, from: removed.version, to: added.version });
  }
  return moves;
}

/** Where the edit from `before` to `after` undoes one of these moves. The moves may come from other files. */
export function movesBack(moves: VersionMove[], before: string, after: string): VersionMove[] {
  const mentionsBefore = mentionsIn(before);
  const reversals: VersionMove[] = [];
  for (const [name, mentions] of mentionsIn(after)) {
    const added = except(mentions, mentionsBefore.get(name) ?? []);
    const reversal = firstReversal(name, added, moves);
    if (reversal) reversals.push(reversal);
  }
  return reversals;
}

function firstReversal(name: string, added: VersionMention[], moves: VersionMove[]): VersionMove | undefined {
  for (const mention of added) {
    const undone = moves.find((move) => isMoveOf(move, name) && goesBack(mention, move));
    if (!undone) continue;
    const to = mention.isCeiling ? `<${mention.version}` : mention.version;
    return { name, from: undone.to, to };
  }
  return undefined;
}

/** A lockfile may put a folder before the name, as in `node_modules/react`. */
function isMoveOf(move: VersionMove, name: string): boolean {
  return move.name === name || move.name.endsWith(`/${name}`);
}

function except(mentions: VersionMention[], others: VersionMention[]): VersionMention[] {
  return mentions.filter(
    (mention) => !others.some((other) => other.version === mention.version && other.isCeiling === mention.isCeiling),
  );
}

/** After a move from 1.2 to 2.0, any 1.x goes back. After one from 1.2 to 1.5, only 1.2.x and older versions do. */
function goesBack({ version, isCeiling }: VersionMention, move: VersionMove): boolean {
  const current = numbersOf(version);
  const from = numbersOf(move.from);
  const to = numbersOf(move.to);
  const firstDifference = from.findIndex((number, index) => number !== to[index]);
  if (firstDifference < 0) return false;

  const comparedWithOld = compareVersions(current.slice(0, firstDifference + 1), from);
  const wasDowngrade = compareVersions(from, to) > 0;
  if (wasDowngrade) return comparedWithOld === 0;
  if (comparedWithOld <= 0) return true;
  return isCeiling && compareVersions(current, to) <= 0;
}

/** Negative if `one` is older, and positive if it is newer. Only as many numbers count as `one` has. */
function compareVersions(one: number[], other: number[]): number {
  const differences = one.map((number, index) => number - (other[index] ?? 0));
  return differences.find(Boolean) ?? 0;
}

/** Always four numbers: `1.2` gives 1, 2, 0, 0. */
function numbersOf(version: string): number[] {
  return [...version.split('.').map(Number), 0, 0, 0].slice(0, 4);
}

function mentionsIn(text: string): Map<string, VersionMention[]> {
  const found = new Map<string, VersionMention[]>();
  let lastName = '';
  for (const match of text.matchAll(TOKEN)) {
    const { name, version, ceiling } = match.groups ?? {};
    if (name && !KEYWORD.test(name)) lastName = name.toLowerCase().replaceAll('_', '-');
    if (version === undefined) continue;
    const mentions = found.get(lastName) ?? [];
    if (mentions.length >= MAX_MENTIONS) continue;
    found.set(lastName, [...mentions, { version, isCeiling: ceiling !== undefined }]);
  }
  return found;
}
