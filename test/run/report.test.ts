import { expect, test } from 'vitest';
import { configure } from '../../src/config/configure.ts';
import { reportOf } from '../../src/run/report.ts';
import { ran } from '../checks/observations.ts';

const SECRET = 'a-made-up-secret-0123456789';

function reported(redact, facts) {
  const { config, redactor } = configure({ redact }, {}, { workspace: '.', platform: 'linux', credentialAdvice: '' });
  const nothing = {
    cause: { ending: 'completed', detail: '' },
    faults: [],
    checked: [],
    findings: [],
    commands: {},
    notChecked: [],
  };
  return reportOf({ ...nothing, ...facts }, { strays: [], warnings: [] }, config, redactor);
}

test('a secret leaves in no field, not even in one that is new', () => {
  const claude = { denials: [], structuredOutput: { status: SECRET, [SECRET]: 1 } };
  const report = reported(SECRET, {
    commands: { before: ran(0, [`signs in with ${SECRET}`]).run },
    claude,
    later: [{ any: SECRET }],
  });
  expect(JSON.stringify(report)).not.toContain(SECRET);
  expect(report.commands.before.totals.failing).toEqual(['signs in with ***']);
});

test('a secret that is one of our own words leaves them whole', () => {
  const findings = [{ check: 'verify', level: 'failure', title: 'It failed.', advice: '' }];
  expect(reported('fail', { findings })).toMatchObject({
    verdict: 'failed',
    findings: [{ level: 'failure', title: 'It ***ed.' }],
  });
});
