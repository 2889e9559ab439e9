import type { Edits, Tools } from '../edits.ts';
import { resolverFor } from './resolve.ts';

const SUPPRESSION_COMMENTS = [
  /@ts-(ignore|expect-error|nocheck)\w*/,
  // A comment that sets a rule, such as `eslint no-console: off`.
  /eslint(?=\s+[\w@/"'-]+\s*:)/,
  // A block comment that declares variables to ESLint, such as `global window, $`.
  /globals?(?= [\w$, :]+\*\/)/,
  /(istanbul|[cv]8|node:coverage) (ignore \w+|disable|enable)/,
];
/** A key that means the same with and without quotes. */
const SIMPLE_KEY = /^["']?[a-z_$][\w$]*["']?$/i;

export const tools: Tools = {
  names: ['tsc', 'ESLint', 'Biome', 'oxlint', 'Prettier', 'Stylelint', 'xo', 'standard', 'knip', 'nyc', 'c8'],
  files: { tsc: /^[jt]sconfig([.-].*)?\.json$/, Biome: /^biome\.jsonc?$/, knip: /^knip\.jsonc?$/ },
  manifests: /^package\.json$/,
  settings: {
    strictWhenOn:
      /^(alwaysStrict|no(Unused|Implicit|Unchecked(Indexed|Side)|Fallthrough|Property)|exactOptional|useUnknown|forceConsistent|checkJs|recommended$)/,
    strictWhenOff: /^(allowUn|skipLibCheck|noCheck)/,
    neutral: /^(target|lib|module|outDir|sourceMap|declaration(Map)?|resolveJsonModule|jsx|incremental)$/,
  },
  comments: new RegExp(SUPPRESSION_COMMENTS.map(({ source }) => source).join('|')),
  resolverFor,
  unparsed: { slashComments: /\.(vue|svelte|astro|s?css|less|json[c5])$/ },
};

/** JSX drops a line break at either end of a text, and reads any other as one space. */
function joinJsxLines(text: string): string {
  return text.replace(/^\s*\n\s*|\s*\n\s*$/g, '').replace(/\s*\n\s*/g, ' ');
}

export const javascriptEdits: Edits = {
  sameQuotes: 'always',
  optionalWrappers: /^(formal_parameters|required_parameter)$/,
  spelling({ type, field, text }) {
    const isSimpleKey = field === 'key' && SIMPLE_KEY.test(text);
    if (isSimpleKey) return text.replace(/["']/g, '');
    if (type === 'jsx_text') return joinJsxLines(text);
    return undefined;
  },
  importsRunCode: true,
  demandsIn(text) {
    const comment = /^\/\/ ?@ts-check/m.exec(text)?.[0];
    return comment ? [[comment]] : [];
  },
};
