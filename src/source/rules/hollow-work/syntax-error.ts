// A new file with a syntax error may be a template or data, so it only warns. The other rules read what did parse.
import type { RuleMatch } from '../../../model/reading.ts';
import { placeOf } from '../../change.ts';
import type { Rule } from '../rule.ts';

export const syntaxError: Rule = {
  id: 'syntax-error',
  group: 'hollow-work',
  level: 'warning',
  message: 'is new, and part of it could not be parsed',
  advice: 'If it is code, check its syntax. A template or a data file needs no fix.',
  examples: {
    flags: { after: { 'settings.py': '{% if use_db %}\nimport db\n{% endif %}\n' } },
    allows: { after: { 'settings.py': 'import db\n' } },
  },
  find({ source, sourceTexts }) {
    const newPaths = new Set(sourceTexts.filter(({ before }) => before === undefined).map(({ path }) => path));
    const oldTexts = new Set(sourceTexts.map(({ before }) => before));
    const matches: RuleMatch[] = [];
    for (const file of source.last.filter(({ path }) => newPaths.has(path))) {
      const [error] = file.syntax.errors;
      if (!error || file.signs.hasMacros) continue;
      const wasOnlyMoved = oldTexts.has(file.syntax.text);
      if (!wasOnlyMoved) matches.push({ place: placeOf(file, error) });
    }
    return matches;
  },
};
