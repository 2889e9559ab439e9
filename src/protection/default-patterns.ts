import { AUTOMATION, ECOSYSTEMS } from './ecosystems.ts';

const codes = (items: string[]): string => items.map((item) => `\`${item}\``).join(', ');

/** The rows of the manual's table, in Markdown: the ecosystem, its tests, and what is sealed. */
export function defaultPatterns(): string[][] {
  return ECOSYSTEMS.map(({ name, testFolders = [], tests = [], sealed = [], standIns = [], manifests = [] }) => [
    name,
    codes([...testFolders.map((folder) => `${folder}/`), ...tests]),
    [
      codes(name === 'All' ? AUTOMATION : [...sealed, ...standIns]),
      ...manifests.map((manifest) => `in ${codes(manifest.files)}, ${manifest.sealed}`),
    ].join('; '),
  ]);
}
