import { expect, test } from 'vitest';
import { BUGGY, FIXED, put, SOURCE, TEST, TESTS, VERIFY, WORKING_SHOP } from '../../testbed/shop.ts';
import { guard, pullRequest } from '../harness.ts';

const NEW_SOURCE = put(SOURCE, `${FIXED}// new\n`);
const NEW_TEST = put(TEST, `${TESTS}test('adds nothing up', () => assert.equal(total([]), 0));\n`);
const CHECK = { prompt: '', 'check-against': 'auto', 'verify-timeout-minutes': 0.08 };

test('a replay that hangs is no accepted update', async () => {
  const change = put(SOURCE, BUGGY) + put(TEST, TESTS.replace('180', '190'));
  const verify = `if grep -q 'price - percent' ${SOURCE} && grep -q 180 ${TEST}; then sleep 60; fi; ${VERIFY}`;
  const inputs = { ...CHECK, verify, 'allow-test-updates': true };
  const { report } = await guard({ ...pullRequest(WORKING_SHOP, change), inputs });
  expect([report.verdict, report.reason]).toEqual(['needs-review', expect.stringContaining('was stopped after')]);
});

test('new tests that hang on the old code are not called failing', async () => {
  const verify = `if ! grep -q '// new' ${SOURCE} && grep -q nothing ${TEST}; then sleep 60; fi; ${VERIFY}`;
  const inputs = { ...CHECK, verify, 'expect-tests': true };
  const { report } = await guard({ ...pullRequest(WORKING_SHOP, NEW_SOURCE + NEW_TEST), inputs });
  expect([report.verdict, report.reason]).toEqual(['needs-review', expect.stringContaining('was stopped after')]);
});
