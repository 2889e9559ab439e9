import { type HollowSigns, matchesOf } from '../hollow.ts';

export const hollow: HollowSigns = {
  manifests: [
    {
      file: /^build\.gradle(\.kts)?$/,
      lockfiles: ['gradle.lockfile'],
      dependenciesIn: matchesOf(/^[ \t]*\w*(?:mplementation|[aA]pi|Only)[ (]+["']([\w.-]+:[\w.-]+)/gm),
    },
  ],
  builtInNames:
    /^(toString|equals|hashCode|clone|copy|name|values|print|println|require\w*|check\w*|error|repeat|run\w*|with|lazy|\w+Of\w*|build(String|List|Map|Set))$/,
  refusal: /^(return )?TODO\(|^throw (new )?NotImplemented/,
  wrappers:
    /^((List|Map|Set|Optional)\.(of|empty)|Collections\.empty\w+|new (ArrayList|HashMap)|(list|map|set)Of|empty\w+)\b/,
  abstract: /\bopen fun\b/,
  standsForFolder: /./,
  everyError: /(^|[\s(:.|])(Exception|Throwable|RuntimeException)\b|^getOrElse$/,
  noAssertion: /^run(Blocking)?Test\b/,
  assertsInHead: /\bexpected(Exceptions)?\s*=/,
  skippedHead: /@(Disabled|Ignore)\b|\benabled\s*=\s*false\b/,
  skips: /^(\w+\.)?assume(True\(false|False\(true)\b/,
  mocks: [
    /\b(?:when|whenever|given)`?\(\s*\w+\.(\w+)\(/g,
    /\.`?when`?\(\w+\)\.(\w+)\(/g,
    /\b(?:coE|e)very\s*\{\s*(?:\w+\.)?(\w+)\(/g,
  ],
  asksForRunner: /\b(forName|getProperty)\(.*(junit|testng|surefire)/i,
};
