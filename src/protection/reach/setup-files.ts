import { dirname, resolve } from 'node:path';
import { look, readSmall } from '../../files/read.ts';
import { asObject, tryParse } from '../../text/json.ts';

const SETUP_KEY =
  /\b(?:setupFiles\w*|globalSetup|testEnvironment|runner|require|preload|bootstrap)["']?\s*[:=]\s*(\[[^\]]{0,2000}\]|[^\n,]+)/g;

/** The files that a runner's configuration tells it to load before the tests. All paths are absolute. */
export function setupFilesOf(config: string): string[] {
  const text = readSmall(config);
  // In a package's own keys, `require` names its entry point.
  const settings = config.endsWith('package.json') ? JSON.stringify(runnerKeys(text)) : text;
  return [...settings.matchAll(SETUP_KEY)]
    .flatMap(([, value = '']) => value.replaceAll('<rootDir>', '.').match(/[\w./@-]+/g) ?? [])
    .flatMap((word) => ['', '.js', '.ts'].map((ending) => resolve(dirname(config), word + ending)).find(isFile) ?? []);
}

export function isFile(path: string): boolean {
  return look(path)?.isDirectory() === false;
}

function runnerKeys(manifest: string): unknown[] {
  const { jest, mocha, ava } = asObject(tryParse(manifest));
  return [jest, mocha, ava];
}
