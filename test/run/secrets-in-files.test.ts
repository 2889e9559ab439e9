import { expect, test } from 'vitest';
import { runs } from '../../testbed/script.ts';
import { BROKEN_SHOP, BUGGY, FIX, put, SOURCE, VERIFY } from '../../testbed/shop.ts';
import { runStep } from '../../testbed/step.ts';
import { fakeGitHub, guard, project } from '../harness.ts';

const VALUE = 'made-up-value-0123456789';
const DUMMY = 'dummy-key-for-the-tests';
const files = {
  ...BROKEN_SHOP,
  '.gitignore': '.env.local\ndeploy/\n',
  '.env': 'DEBUG=1\n',
  [SOURCE]: `// ${DUMMY}\n${BUGGY}`,
};

test.each([
  ['.env.local', `\uFEFFAPI_TOKEN="${VALUE}"\r\n`],
  ['deploy/live/eu/.env', `export API_TOKEN=${VALUE}\n`],
  ['apps/web/.env.production', `URL=postgres://app:${VALUE}@db/shop\n`],
  ['.env', `DEBUG=1\nAPI_TOKEN=${VALUE}\n`],
])('a value that an earlier step put into %s is a secret', async (path, content) => {
  const run = await guard({
    files,
    before: put(path, content),
    inputs: { verify: `cat ${path}; ${VERIFY}`, 'max-iterations': 1 },
    script: runs(`${FIX}cat ${path} | tee copy.txt`),
  });
  expect(run.reason).toContain('A secret was written into `copy.txt`');
  expect(run.published).not.toContain(VALUE);
});

test("the checkout's own token is a secret", async () => {
  const login = Buffer.from(`x-access-token:${VALUE}`).toString('base64');
  const run = await guard({
    before: `git config http.https://git.example/.extraheader 'AUTHORIZATION: basic ${login}'`,
    script: runs(`${FIX}git config --list; echo ${VALUE}`),
  });
  expect([run.outputs.verdict, run.model.saw(login)]).toEqual(['verified', true]);
  expect([login, VALUE].filter((secret) => run.published.includes(secret))).toEqual([]);
});

test.each([
  ['a variable', { env: { SECRET_KEY: DUMMY } }, 'verified'],
  ['an ignored file', { before: put('.env.local', `SECRET_KEY=${DUMMY}\n`) }, 'verified'],
  [
    'a variable, when an earlier step took it out',
    { env: { SECRET_KEY: DUMMY }, before: put(SOURCE, BUGGY) },
    'verified',
  ],
  ['`redact`', { inputs: { redact: DUMMY, 'max-iterations': 1 } }, 'failed'],
])('a committed dummy that is also in %s', async (_, step, verdict) => {
  const run = await guard({ files, script: runs(`${FIX}echo ${DUMMY} > key.txt`), ...step });
  expect([run.outputs.verdict, run.kept['changes.patch'].includes('***')]).toEqual([verdict, verdict === 'failed']);
});

test('a value that is only in an edit or the index is not committed', async () => {
  const run = await guard({
    before: `echo '// ${VALUE}' >> ${SOURCE}; git add -A`,
    env: { API_TOKEN: VALUE },
    script: runs(`cat ${SOURCE}; ${FIX}`),
  });
  expect([run.model.saw(VALUE), run.published.includes(VALUE)]).toEqual([true, false]);
});

test('the post step knows the secrets of the start, whatever the killed run committed or deleted', async () => {
  const [box, github] = [project(files, put('.env.local', `API_TOKEN=${VALUE}\n`)), await fakeGitHub()];
  const work = `mv .env.local copy.txt; echo ${DUMMY} >> copy.txt; git add -A; git commit -qm copy`;
  await runStep(box, {
    github,
    env: { SECRET_KEY: DUMMY },
    inputs: { prompt: 'Fix it.', verify: VERIFY },
    script: runs(`${work}; touch "$OUTSIDE/now"; sleep 100`),
    during: (step) => box.flag('now').then(() => step.kill('SIGKILL')),
  });
  expect(github.artifacts[0].files['changes.patch']).toContain(`+API_TOKEN=***\n+${DUMMY}\n`);
  expect(JSON.stringify(github.artifacts)).not.toContain(VALUE);
});
