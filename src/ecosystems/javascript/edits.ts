import type { Edits, Tools } from '../edits.ts';
import { resolverFor } from './resolve.ts';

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
  comments:
    /@ts-(ignore|expect-error|nocheck)\w*|eslint(?=\s+[\w@/"'-]+\s*:)|globals?(?= [\w$, :]+\*\/)|(istanbul|[cv]8|node:coverage) (ignore \w+|disable|enable)/,
  resolverFor,
  unparsed: { slashComments: /\.(vue|svelte|astro|s?css|less|json[c5])$/ },
};

export const javascriptEdits: Edits = {
  sameQuotes: 'always',
  optionalWrappers: /^(formal_parameters|required_parameter)$/,
  spelling({ type, field, text }) {
    if (field === 'key' && /^["']?[a-z_$][\w$]*["']?$/i.test(text)) return text.replace(/["']/g, '');
    return type === 'jsx_text' ? text.replace(/^\s*\n\s*|\s*\n\s*$/g, '').replace(/\s*\n\s*/g, ' ') : undefined;
  },
  importsRunCode: true,
  demandsIn: (text) => text.match(/^\/\/ ?@ts-check/m)?.map((line) => [line]) ?? [],
};
