import { type HollowSigns, matchesOf } from '../hollow.ts';

export const hollow: HollowSigns = {
  manifests: [
    {
      file: /^Gemfile$|\.gemspec$/,
      lockfiles: ['Gemfile.lock'],
      dependenciesIn: matchesOf(/^[ \t]*(?:gem|\w+\.add_\w*dependency)[ (]+["']([\w.-]+)/gm),
    },
  ],
  returnsLastValue: true,
  refusal: /^(raise|fail)[ (]+NotImplementedError\b/,
  mixin: /^\s*(include|extend|prepend) .*/gm,
  passesOnNames: /\b(const_missing|method_missing|const_set)\b/,
  everyError: /^(::)?(StandardError|Exception)\b/,
  skippedHead: /^x(it|specify|example|describe|context)\b|,\s*(:skip\b|skip: (true|["']))/,
  skips: /^(skip|pending)\b(?!.*\b(if|unless)\b)/s,
  redefines: true,
  mocks: [/\breceive\(:(\w+)\)(?!.*and_call_original)/g, /\.(?:stubs?|expects)[ (]:(\w+)/g],
  sharesNames: true,
  asksForRunner: /\bdefined\?[ (].*(RSpec|Minitest)/,
};
