import type { Tools } from '../edits.ts';

export const tools: Tools = {
  names: ['StyleCop', 'CSharpier'],
  files: { 'the analyzers': /^.*\.(globalconfig|ruleset)$/, StyleCop: /^stylecop\.json$/ },
};
