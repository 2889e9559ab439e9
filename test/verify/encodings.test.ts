import { expect, test } from 'vitest';
import { guard, NO_TASK } from '../harness.ts';

const START = { 'Latin-1': String.raw`// caf\351\n`, 'a byte order mark': String.raw`\357\273\277// a\n` };

test.each(Object.entries(START))('a file with %s keeps it while a suppression is removed', async (_, start) => {
  const run = await guard({
    files: { 'README.md': 'A project.\n' },
    before: `printf '${start}' | tee "$OUTSIDE/start" > a.js; git add -A; git commit -qm one
      printf '// eslint-disable-next-line\\nrun();\\n' >> a.js; git commit -qam two`,
    inputs: {
      ...NO_TASK,
      'check-against': 'HEAD^',
      verify:
        'tail -n +2 a.js | tr -d "\\n" >> "$OUTSIDE/seen"; echo >> "$OUTSIDE/seen"; head -1 a.js | cmp - "$OUTSIDE/start" && grep -q run a.js',
    },
  });
  expect(run.box.sh('cat "$OUTSIDE/seen"').split('\n')).toContain('run();');
  expect(run.outputs.verdict).toBe('verified');
});
