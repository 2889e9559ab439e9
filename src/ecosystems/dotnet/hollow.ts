import { type HollowSigns, matchesOf } from '../hollow.ts';

export const hollow: HollowSigns = {
  manifests: [
    {
      file: /\.(cs|fs|vb)proj$/,
      lockfiles: ['packages.lock.json'],
      dependenciesIn: matchesOf(/<PackageReference\s+Include="([\w.-]+)"/g),
    },
  ],
  builtInNames: /^(ToString|Equals|GetHashCode|GetType)$/,
  refusal: /^throw new (System\.)?NotImplementedException\b/,
  wrappers: /^(Task\.FromResult|(Array|Enumerable)\.Empty|new (List|Dictionary))\b/,
  // A binding that goes one way has no use for this method of its converter.
  abstract: /\bConvertBack\(/,
  everyError: /^\(?(System\.)?Exception\b/,
  hasMacros: true,
  assertsInHead: /\bExpected(Exception|Result)\b/,
  skippedHead: /\bSkip\s*=\s*"|[[,]\s*Ignore\b/,
  skips: /^Assert\.(Ignore|Inconclusive|Skip)\(/,
  mocks: [/\.Setup\(\w+ => \w+\.(\w+)\(/g, /\.(\w+)\([^\n]*\)\.Returns\(/g],
  asksForRunner: /\bGetAssemblies\(.*[xn]unit/is,
};
