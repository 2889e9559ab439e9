import { relative, resolve } from 'node:path';
import type { Config } from '../../config/config.ts';
import type { Rewrite } from '../../model/claude-run.ts';
import { asObject, asObjects, asString, type JsonObject } from '../../text/json.ts';
import { OVER_BUDGET } from '../protocol/endings.ts';
import { ANSWER_TOOL } from '../protocol/events.ts';
import { updateCost } from './cost.ts';
import type { HookedWithFork } from './fork.ts';
import { withContext } from './hooked.ts';

/** The tools whose errors can show that the sandbox blocked them. Others return a file's text, which may mention any error. */
const BLOCKABLE_TOOLS = ['Bash', 'WebFetch', 'Write', 'Edit'];
const NO_WORKTREE =
  'claude-guard checks only this checkout, so no worktree can be made. Do that work here, or use another agent.';

/** The tools that are worth a callback before they run. */
export function toolsToWatch({ verify, 'allowed-tools': allowed }: Config): string {
  const tools = ['Edit', 'Write', 'NotebookEdit', 'Agent'];
  // Claude may always run `verify`. If the rules might not allow that, the hook does.
  const mayDenyVerify = verify && !allowed.includes('Bash');
  if (mayDenyVerify) tools.push('Bash');
  return tools.join('|');
}

export async function beforeTool(call: JsonObject, { config, guards, note }: HookedWithFork): Promise<JsonObject> {
  const answer = (fields: JsonObject): JsonObject => ({
    hookSpecificOutput: { hookEventName: 'PreToolUse', ...fields },
  });
  const decide = (permissionDecision: string, permissionDecisionReason: string): JsonObject =>
    answer({ permissionDecision, permissionDecisionReason });
  const { isolation, ...input } = asObject(call.tool_input);
  // In a worktree or a remote session, a subagent's work would be out of the checks' sight.
  if (call.tool_name === 'Agent') return isolation ? answer({ updatedInput: input }) : {};
  if (call.tool_name === 'Bash') {
    const isVerify = asString(input.command)?.trim() === config.verify;
    return isVerify ? decide('allow', 'This is the test command.') : {};
  }
  const path = asString(input.file_path ?? input.notebook_path);
  const refusal = path && (await guards.refuseWrite(path, rewriteOf(input)));
  if (!refusal) return {};
  note('refusal', {
    tool_use_id: call.tool_use_id,
    tool: call.tool_name,
    path: relative(config.cwd, resolve(config.cwd, path)),
  });
  return decide('deny', refusal);
}

/** Unlike PreToolUse, this hook also sees the calls that fail validation. */
export async function afterTools(batch: JsonObject, hooked: HookedWithFork): Promise<JsonObject> {
  const { guards, reader, fork } = hooked;
  const calls = asObjects(batch.tool_calls).map((call) => ({
    tool: asString(call.tool_name) ?? '',
    input: call.tool_input,
    result: call.tool_response,
  }));
  const warning = guards.afterTools(asString(batch.agent_id) ?? '', calls);
  if (fork.isRunning) await holdBudget(hooked);
  // An answer that was taken ends the turn with no further reply.
  const answered = reader.structuredOutput !== undefined && calls.some(({ tool }) => tool === ANSWER_TOOL);
  const notice = fork.isMain(batch) && !answered ? await beforeMainReply(hooked) : undefined;
  const lacksWorktree = calls.some(({ result }) => asString(result)?.startsWith('WorktreeCreate hook failed'));
  const results = calls
    .filter(({ tool }) => BLOCKABLE_TOOLS.includes(tool))
    .map(({ result }) => asString(result))
    .filter(Boolean);
  const walls = hooked.supervisor.wallsIn(results.join('\n'));
  return withContext(
    'PostToolBatch',
    [warning, ...walls, lacksWorktree && NO_WORKTREE, notice].filter(Boolean).join('\n'),
  );
}

/** The CLI does not apply `--max-budget-usd` to a forked skill. */
async function holdBudget(hooked: HookedWithFork): Promise<void> {
  const { config, guards, reader } = hooked;
  const spent = await updateCost(hooked);
  if (spent === undefined) return;
  reader.costUsd = spent;
  if (spent >= config['max-budget-usd']) guards.halt.raise(OVER_BUDGET);
}

/** Enforces the limits, and returns the notice that one of them is near, if that is due. */
async function beforeMainReply(hooked: HookedWithFork): Promise<string | undefined> {
  const { guards, reader } = hooked;
  guards.beforeReply(reader.turns);
  if (guards.halt.cause) return undefined;
  await updateCost(hooked);
  return guards.noticeOfLimit(reader.turns);
}

function rewriteOf(input: JsonObject): Rewrite {
  const [content, from, to = ''] = [input.content, input.old_string, input.new_string].map(asString);
  return (current) => {
    if (content !== undefined) return content;
    if (!from) return to;
    // The CLI matches an edit against the file with its line ends made plain.
    const text = current.includes(from) ? current : current.replaceAll('\r\n', '\n');
    return input.replace_all ? text.replaceAll(from, () => to) : text.replace(from, () => to);
  };
}
