import { expect, test } from 'vitest';
import { runs } from '../../testbed/script.ts';
import { FIX } from '../../testbed/shop.ts';
import { guard, project } from '../harness.ts';

test('with the sandbox off, none of its code is loaded', async () => {
  const box = project();
  const list =
    "process.on('exit', () => require('fs').writeFileSync(`${__dirname}/loaded`, Object.keys(require.cache).join('\\n')));";
  box.write({ '../outside/list.cjs': list });
  await guard({ box, script: runs(FIX), node: [process.execPath, '--require', `${box.outside}/list.cjs`] });
  const holding = (text) => box.sh(`xargs -d '\\n' grep -l -e '${text}' < "$OUTSIDE/loaded" || true`) !== '';
  expect(['CLAUDE_GUARD_RUN_', '--unshare-pid', 'jwt-bearer'].map(holding)).toEqual([true, false, false]);
});
