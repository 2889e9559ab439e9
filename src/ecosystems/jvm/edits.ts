import type { Tools } from '../edits.ts';

export const tools: Tools = {
  names: ['Checkstyle', 'detekt', 'ktlint', 'PMD', 'SpotBugs'],
  files: { Checkstyle: /^checkstyle\.xml$/, detekt: /^detekt(-\w+)?\.(ya?ml|xml)$/ },
  comments: /NOPMD|NOSONAR/,
};
