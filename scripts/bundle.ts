// Builds dist/ and the notices of what it holds.
import { createHash } from 'node:crypto';
import { copyFileSync, cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'fflate';
import { build } from 'rolldown';
import { LANGUAGES } from '../src/source/languages.ts';
import { bundledName, RUNTIME } from '../src/source/syntax/grammars.ts';
import { noticesFor } from './notices.ts';

/** fdir and debug look for these when they load, and would run a copy from any `node_modules` above the bundle. */
const OPTIONAL = /__require(\.resolve)?\("picomatch"\)|require\('supports-color'\)/g;

const CACHE = 'node_modules/.cache/grammars';

/** Puts the parser and its grammars into dist/, and gives the files that they came from. */
function bundleGrammars(): string[] {
  for (const folder of [CACHE, 'dist/grammars']) mkdirSync(folder, { recursive: true });
  return [RUNTIME, ...LANGUAGES.map(({ grammar }) => grammar)].map((wasm) => {
    const source = resolve('node_modules', wasm);
    const bytes = readFileSync(source);
    const packed = `${CACHE}/${createHash('sha1').update(bytes).digest('hex')}.gz`;
    if (!existsSync(packed)) {
      // Node's own gzip gives other bytes on another version or processor.
      writeFileSync(`${packed}.${process.pid}`, gzipSync(bytes, { level: 9, mtime: 0 }));
      renameSync(`${packed}.${process.pid}`, packed);
    }
    copyFileSync(packed, `dist/${bundledName(wasm)}`);
    return source;
  });
}

function bundleQueries(): void {
  for (const file of LANGUAGES.flatMap(({ queries }) => queries))
    cpSync(`src/ecosystems/${file}`, `dist/queries/${file}`);
}

/** The module that reads the grammars and the queries lands in dist/chunks/, so its paths change. */
function pointAtBundledFiles(code: string, id: string): string | undefined {
  if (!id.endsWith('/syntax/grammars.ts')) return undefined;
  return code.replace('../../../dist/', '../').replace('../../ecosystems/', '../queries/');
}

rmSync('dist', { recursive: true, force: true });
const { output } = await build({
  input: ['src/main.ts', 'src/post.ts', 'src/cli.ts', 'src/github/cache-client.ts', 'src/sandbox/network/listen.ts'],
  platform: 'node',
  transform: { target: 'node20' },
  // `@actions/core` imports an HTTP client for OIDC, which would otherwise load before every run.
  treeshake: {
    moduleSideEffects: (id) => !/node_modules\/(@actions\/(core|exec|io|http-client)|undici|tunnel)\//.test(id),
  },
  plugins: [
    // It serves only downloads, and one of its dependencies states no licence.
    { name: 'no-unzip', load: (id) => (id.includes('/unzip-stream/') ? 'export default {};' : undefined) },
    { name: 'no-optional', transform: (code) => (code.match(OPTIONAL) ? code.replace(OPTIONAL, 'null') : undefined) },
    { name: 'grammars', transform: pointAtBundledFiles },
  ],
  // CommonJS starts sooner: an ES import of one of Node's own modules loads every lazy part of it.
  output: {
    dir: 'dist',
    format: 'cjs',
    entryFileNames: '[name].cjs',
    chunkFileNames: 'chunks/[name].cjs',
    comments: false,
  },
  logLevel: 'warn',
});
bundleQueries();
const modules = output.flatMap((chunk) => (chunk.type === 'chunk' ? chunk.moduleIds : []));
writeFileSync('dist/THIRD-PARTY-NOTICES.md', noticesFor([...modules, ...bundleGrammars()]));
