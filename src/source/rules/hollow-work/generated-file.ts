// A generated file that changed although nothing did that it could be generated from.
import { posix } from 'node:path';
import { type TextChange, wholeFile } from '../../change.ts';
import { languageOf } from '../../languages.ts';
import { hasGeneratedHeader, headerOf } from '../../skipped-files.ts';
import type { Rule } from '../rule.ts';

const BEFORE = { '.gitattributes': 'api/** linguist-generated\n', 'api/client.py': 'PORT = 1\n' };

export const generatedFile: Rule = {
  id: 'generated-file',
  group: 'hollow-work',
  level: 'warning',
  message: 'is generated, and was changed',
  advice: 'Check that its generator would write the same.',
  examples: {
    flags: { before: BEFORE, after: { 'api/client.py': 'PORT = 2\n' } },
    allows: { before: BEFORE, after: { 'api/client.py': 'PORT = 2\n', 'schema.yml': 'port: 2\n' } },
  },
  find({ sourceTexts, isMarkedGenerated }) {
    const inputPaths = sourceTexts
      .filter(({ path, before, after }) => !isMarkedGenerated(path) && !hasGeneratedHeader(before ?? after ?? ''))
      .map(({ path }) => path);
    return sourceTexts
      .filter(({ after }) => after)
      .filter(({ path, before = '' }) => isMarkedGenerated(path) || hasGeneratedHeader(before))
      .filter((generated) => !inputPaths.some((input) => mayBeGeneratedFrom(generated, input)))
      .map(({ path }) => ({ place: wholeFile(path) }));
  },
};

function mayBeGeneratedFrom({ path, before = '' }: TextChange, input: string): boolean {
  const mayBeSchemaOrTemplate = !languageOf(input);
  if (mayBeSchemaOrTemplate) return true;
  if (hasGeneratedHeader(before)) return headerOf(before).includes(posix.basename(input));
  // A bundle is built from any source, and a compiled file from the source of the same name.
  if (path.startsWith('dist/') || path.includes('/dist/')) return true;
  return posix.parse(path).name === posix.parse(input).name;
}
