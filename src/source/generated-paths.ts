// Reads which paths `.gitattributes` marks with `linguist-generated`.
import picomatch from 'picomatch';
import { foldersOf } from '../files/read.ts';
import { memory } from '../text/memory.ts';

interface AttributeLine {
  /** Takes a path that is relative to the folder of the `.gitattributes` file. */
  matches(path: string): boolean;
  isGenerated: boolean;
}

/** A pattern, which is in quotes if it has spaces, and then its attributes. */
const LINE = /^(?:"([^"]+)"|([^\s#!]\S*))\s+(.*)$/;
const NAMES_GENERATED = /^[-!]?linguist-generated(=|$)/;
const SETS_GENERATED = /^linguist-generated(=true)?$/;

function parseLine(line: string): AttributeLine | undefined {
  const [, quoted, plain, attributes = ''] = LINE.exec(line.trim()) ?? [];
  const pattern = quoted ?? plain;
  const attribute = attributes.split(/\s+/).findLast((each) => NAMES_GENERATED.test(each));
  if (!pattern || !attribute) return undefined;
  // As in git, a pattern without a slash matches a name at any depth.
  const glob = pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`;
  if (glob === '') return undefined;
  const matches = picomatch(glob, { dot: true, nobrace: true, noextglob: true });
  return { matches: (path) => matches(path), isGenerated: SETS_GENERATED.test(attribute) };
}

/** Makes a test for paths. As in git, a later line wins over an earlier one, and a deeper file over a higher one. */
export function markedAsGenerated(textOf: (path: string) => string | undefined): (path: string) => boolean {
  const linesByFolder = memory<AttributeLine[]>();
  const linesIn = (folder: string): AttributeLine[] => {
    const lines = textOf(`${folder}.gitattributes`)?.split('\n') ?? [];
    return lines.map(parseLine).filter((line) => line !== undefined);
  };
  return (path) => {
    const deepestFirst = ['', ...foldersOf(path)].sort((one, other) => other.length - one.length);
    for (const folder of deepestFirst) {
      const lines = linesByFolder(folder, () => linesIn(folder));
      const line = lines.findLast(({ matches }) => matches(path.slice(folder.length)));
      if (line) return line.isGenerated;
    }
    return false;
  };
}
