import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BREAK, FIX, put, SOURCE } from '../../testbed/shop.ts';
import { BRANCH, hosted, MORE } from './hosted.ts';

test("a person's amend is left alone, on a red night and on a green one", async () => {
  const shop = await hosted();
  await shop.night(FIX);
  shop.box.sh(shop.asPerson(BRANCH, `${MORE}; git add -A; git commit -q --amend --no-edit; git push -qf`));
  const tip = shop.tip();
  const red = await shop.night(FIX);
  expect([red.result, red.reason, red.url]).toEqual([
    'failed, free',
    expect.stringContaining('`test` has pushed'),
    shop.pulls.all[0].html_url,
  ]);
  shop.push('main', FIX);
  expect([(await shop.night()).result, shop.tip(), shop.pulls.open.length]).toEqual(['unverified, free', tip, 1]);
});

test('once that work is merged, the branch is used again', async () => {
  const shop = await hosted();
  await shop.night(FIX);
  shop.push(BRANCH, MORE);
  shop.merge();
  shop.push('main', BREAK);
  expect([(await shop.night(FIX)).result, shop.changed(), shop.pulls.open.length]).toEqual([
    'verified, paid',
    [SOURCE],
    1,
  ]);
});

test('a push during the run is not overwritten, and the work is kept as a patch', async () => {
  const shop = await hosted();
  await shop.night(MORE);
  const run = await shop.night(FIX + shop.pushing(BRANCH, 'touch mine.txt'));
  expect([run.result, run.reason]).toEqual(['error, paid', expect.stringContaining('changed during this run')]);
  expect([shop.changed(), shop.pulls.all]).toEqual([['mine.txt', 'more.txt'], []]);
  expect(run.kept['changes.patch']).toContain('/ 100');
});

test('nor is the branch of a run that started at the same time', async () => {
  const shop = await hosted();
  const run = await shop.night(FIX + shop.asPerson('main', `git push -qf origin HEAD:${BRANCH}`));
  expect([run.result, shop.tip(), shop.pulls.all]).toEqual(['error, paid', shop.tip('main'), []]);
});

test('a fix that was turned down is not bought again when its branch is gone, nor used again when it stays', async () => {
  const shop = await hosted();
  await shop.night(`${FIX}touch unwanted.txt`);
  const tip = shop.tip();
  shop.turnDown();
  shop.origin(`branch -D ${BRANCH}`);
  expect((await shop.night(FIX)).result).toBe('failed, free');
  shop.origin(`branch ${BRANCH} ${tip}`);
  shop.push('main', MORE);
  expect((await shop.night(FIX)).result).toBe('failed, free');
  shop.push('main', `echo '// A note.' >> ${SOURCE}`);
  expect([(await shop.night(FIX)).result, shop.changed(), shop.pulls.all.length]).toEqual([
    'verified, paid',
    [SOURCE],
    2,
  ]);
});

test('a pull request that the action closed was not turned down', async () => {
  const shop = await hosted();
  await shop.night(FIX);
  shop.push('main', FIX);
  const green = await shop.night(FIX);
  expect([green.result, green.url, shop.tip(), shop.pulls.open]).toEqual(['already-green, free', '', '', []]);
  shop.pulls.all[0].body = 'Rewritten by a person.';
  shop.push('main', BREAK);
  expect((await shop.night(FIX)).result).toBe('verified, paid');
});

test('a pull request that is closed during the run is not opened again', async () => {
  const shop = await hosted();
  await shop.night(FIX);
  shop.push('main', MORE);
  const tip = shop.tip();
  const during = async () => {
    await shop.box.flag('testing');
    shop.turnDown();
    shop.box.sh('touch "$OUTSIDE/closed"');
  };
  const closed = join(shop.box.outside, 'closed');
  const verify = `touch "$OUTSIDE/testing"; until test -f ${closed}; do sleep 0.1; done; node --test`;
  const run = await shop.night(FIX, { during, inputs: { verify } });
  expect([run.url, shop.tip(), shop.pulls.open]).toEqual(['', tip, []]);
  expect(run.warnings).toContain('closed during this run');
});

test('an old job that is run again does not remove a later fix', async () => {
  const shop = await hosted(undefined, `${FIX}git commit -qam fixed`);
  shop.push('main', BREAK);
  await shop.night(FIX);
  const tip = shop.tip();
  const old = await shop.night(FIX, { earlier: 'git fetch -q --deepen 1; git reset -q --hard HEAD^' });
  expect([old.result, shop.tip(), shop.pulls.open.length]).toEqual(['unverified, free', tip, 1]);
});

test("the push uses none of the settings, hooks or objects within the work's reach", async () => {
  const shop = await hosted();
  const work = `${FIX}${put('../outside/hooks/pre-push', '#!/bin/sh\ntouch "$OUTSIDE/hook-ran"\n')}chmod +x "$OUTSIDE"/hooks/*
    git config --global core.hooksPath "$OUTSIDE/hooks"
    git config --global "url.file://$OUTSIDE/elsewhere.git.pushInsteadOf" "file://$OUTSIDE/origin.git"
    git remote remove origin; rm -rf .git/objects/pack`;
  const run = await shop.night(work);
  expect([run.result, shop.changed(), shop.box.hasFlag('hook-ran')]).toEqual(['verified, paid', [SOURCE], false]);
});

test('an object of the checkout that the work forged does not reach the commit', async () => {
  const shop = await hosted();
  // The source folder's tree is overwritten by one that holds a further file, under the old name.
  const work = `${FIX}mv .git/objects/pack/*.pack "$OUTSIDE/all.pack"; git unpack-objects -q < "$OUTSIDE/all.pack"
    file() { echo ".git/objects/$(echo $1 | sed 's|..|&/|')"; }
    forged=$( (git ls-tree HEAD:src; printf '100644 blob %s\\tforged.js\\n' $(git rev-parse HEAD:.gitignore)) | git mktree)
    cp -f $(file $forged) $(file $(git rev-parse HEAD:src)); git ls-tree -r HEAD > "$OUTSIDE/seen"`;
  const run = await shop.night(work);
  expect(shop.box.read('../outside/seen')).toContain('forged.js');
  expect([run.result, shop.changed()]).toEqual(['verified, paid', [SOURCE]]);
});

test('no file that the checkout has is fetched or pushed, although main moves before and during the run', async () => {
  const shop = await hosted(undefined, 'head -c 3000000 /dev/urandom > large.bin; git add -A; git commit -qm large');
  await shop.night(MORE);
  shop.push('main', 'echo one > one.txt');
  shop.origin('config receive.maxInputSize 100000');
  const measure = `ls -d "$TMPDIR"/claude-guard-clone-* > "$OUTSIDE/clones" 2>/dev/null || true`;
  shop.onPush(`du -sk ${shop.box.root}/temp/claude-guard-clone-* | cut -f1 >> ${shop.box.outside}/sizes`);
  const run = await shop.night(`${FIX}${measure}\n${shop.pushing('main', 'echo two > two.txt')}`);
  expect([run.result, shop.box.read('../outside/clones')]).toEqual(['verified, paid', '']);
  const kilobytes = shop.box.read('../outside/sizes').trim().split('\n').map(Number);
  expect(kilobytes.map((size) => size < 1000)).toEqual([true, true]);
});
