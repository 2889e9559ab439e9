import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BY_API_ERROR, BY_REASON, BY_SUBTYPE, causeOfResult } from '../../src/claude/protocol/endings.ts';
import { TESTED_VERSION } from '../../src/config/claude-version.ts';
import { PACKAGE_ROOT } from '../../testbed/project.ts';

const sdk = (file) => readFileSync(join(PACKAGE_ROOT, 'node_modules/@anthropic-ai/claude-agent-sdk', file), 'utf8');
const membersOf = (union) => union.exec(sdk('sdk.d.ts'))[1].match(/\w+/g).sort();

test('the types are those of the pinned CLI', () => {
  expect(JSON.parse(sdk('package.json')).claudeCodeVersion).toBe(TESTED_VERSION);
});

test.each([
  [/type TerminalReason = (.*);/, [...Object.keys(BY_REASON), 'completed']],
  [/type SDKAssistantMessageError = (.*);/, Object.keys(BY_API_ERROR).filter((key) => !/^\d+$/.test(key))],
  // The last of these says nothing, and its `terminal_reason` decides.
  [/subtype: ('error_during_execution'.*);/, [...Object.keys(BY_SUBTYPE), 'error_during_execution']],
])('every member of %s has an ending', (union, known) => {
  expect(known.sort()).toEqual(membersOf(union));
});

test.each([
  [{ terminal_reason: 'malformed_tool_use_exhausted' }, undefined, 'api-error'],
  [{ terminal_reason: 'rapid_refill_breaker' }, undefined, 'api-error'],
  [{ terminal_reason: 'image_error' }, undefined, 'api-error'],
  [{ terminal_reason: 'tool_deferred' }, undefined, 'hook-stopped'],
  [{ terminal_reason: 'constructor' }, undefined, 'crashed'],
  [{ terminal_reason: 'api_error', is_error: true }, 'account_on_hold', 'auth-error'],
  [{ terminal_reason: 'api_error', api_error_status: 429 }, 'unknown', 'quota'],
  [{ terminal_reason: 'api_error', result: 'You have reached your specified API usage limits.' }, 'unknown', 'quota'],
  [{ terminal_reason: 'api_error', result: 'max_tokens is over the limit' }, 'invalid_request', 'api-error'],
])('%j with the error %s is %s', (result, error, ending) => {
  expect(causeOfResult({ subtype: 'success', ...result }, error, String).ending).toBe(ending);
});
