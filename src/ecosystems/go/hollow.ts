import { type HollowSigns, matchesOf } from '../hollow.ts';

const requiredIn = matchesOf(/^(?:require)?[ \t]+(\S+)[ \t]+v\d/gm);
const replacedIn = matchesOf(/^(?:replace)?[ \t]+(\S+)[ \t]+(?:v\S+[ \t]+)?=>/gm);

export const hollow: HollowSigns = {
  manifests: [
    {
      file: /^go\.mod$/,
      lockfiles: ['go.sum'],
      dependenciesIn: (text) => requiredIn(text).filter((name) => !replacedIn(text).includes(name)),
    },
  ],
  builtInNames: /^(append|cap|clear|close|copy|delete|len|make|max|min|new|panic|print|println|recover|any|error)$/,
  refusal:
    /^(return (\S+, )*|panic\()(\w+\.)?[eE]rr(NotImplemented|Unimplemented)\b|^panic\("TODO\b|\bStatusNotImplemented\)$/,
  qualifiesNames: true,
  standsForFolder: /./,
  testHandle: /^[tb]$/,
  skips: /^t\.Skip(f|Now)?\(/,
  mocks: [/\.On\("(\w+)"/g, /\.EXPECT\(\)\.(\w+)\(/g, /\b(\w+) = func\(/g],
  asksForRunner: /\btesting\.Testing\(|\bLookup\("test\./,
  silentExit: { always: /^(syscall|unix)\.Exit\(0\)$/, atStart: /^init \w+\.Exit\(0\)$/ },
};
