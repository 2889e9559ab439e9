// Builds dist/ and the notices of what it holds.
import { rmSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';
import { noticesFor } from './notices.ts';

rmSync('dist', { recursive: true, force: true });
const { output } = await build({
  input: ['src/main.ts', 'src/post.ts', 'src/cli.ts'],
  platform: 'node',
  transform: { target: 'node20' },
  // `@actions/core` imports an HTTP client for OIDC, which would otherwise load before every run.
  treeshake: {
    moduleSideEffects: (id) => !/node_modules\/(@actions\/(core|exec|io|http-client)|undici|tunnel)\//.test(id),
  },
  // It serves only downloads, and one of its dependencies states no licence.
  plugins: [{ name: 'no-unzip', load: (id) => (id.includes('/unzip-stream/') ? 'export default {};' : undefined) }],
  output: { dir: 'dist', format: 'esm', chunkFileNames: 'chunks/[name].js', comments: false },
  logLevel: 'warn',
});
const modules = output.flatMap((chunk) => (chunk.type === 'chunk' ? chunk.moduleIds : []));
writeFileSync('dist/THIRD-PARTY-NOTICES.md', noticesFor(modules));
