// Loading a grammar and its queries takes up to 250 ms. This process is idle while the CLI starts, so it is done then.
import { languageOf } from '../source/languages.ts';

/** The CLI gets its first messages before the loading blocks this process. */
const DELAY_MS = 20;
const MAX_SAMPLED_PATHS = 2000;

/** Soon loads the code that reads the repository's main language. Whatever fails here fails again when it is needed. */
export function preloadReaderSoon(paths: Iterable<string>): void {
  setTimeout(() => preloadReader(paths).catch(() => {}), DELAY_MS).unref();
}

async function preloadReader(paths: Iterable<string>): Promise<void> {
  const example = fileOfMainLanguage(paths);
  if (!example) return;
  const [{ openParser }] = await Promise.all([import('../source/syntax/parser.ts'), import('../source/read.ts')]);
  (await openParser()).readOnce(example, '');
}

function fileOfMainLanguage(paths: Iterable<string>): string | undefined {
  const filesByLanguage = new Map<string, string[]>();
  for (const path of [...paths].slice(0, MAX_SAMPLED_PATHS)) {
    const name = languageOf(path)?.name;
    if (!name) continue;
    const files = filesByLanguage.get(name) ?? [];
    files.push(path);
    filesByLanguage.set(name, files);
  }
  const [mostFiles] = [...filesByLanguage.values()].sort((one, other) => other.length - one.length);
  return mostFiles?.[0];
}
