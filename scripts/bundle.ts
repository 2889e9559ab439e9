// Builds dist/ and the notices of what it holds.
import { rmSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';
import { noticesFor } from './notices.ts';

/** fdir and debug look for these when they load, and would run a copy from any `node_modules` above the bundle. */
const OPTIONAL = /__require(\.resolve)?\("picomatch"\)|require\('supports-color'\)/g;

rmSync('dist', { recursive: true, force: true });
const { output } = await build({
  input: [
    'src/main.ts',
    'src/post.ts',
    'src/cli.ts',
    'src/sandbox/network/listen.ts',
    'src/workspace/threads/scan-worker.ts',
  ],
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
const modules = output.flatMap((chunk) => (chunk.type === 'chunk' ? chunk.moduleIds : []));
writeFileSync('dist/THIRD-PARTY-NOTICES.md', noticesFor(modules));
