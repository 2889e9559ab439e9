import { relative, resolve } from 'node:path';
import type { Config } from '../../config/config.ts';
import type { Guards } from '../../guards/guards.ts';
import type { Rewrite } from '../../model/claude-run.ts';
import { asObject, asObjects, asString, type JsonObject } from '../../text/json.ts';
import { ANSWER_TOOL, type EventReader } from '../protocol/events.ts';
import type { EventLog } from './event-log.ts';

export interface Hooked {
  config: Config;
  guards: Guards;
  reader: EventReader;
  log: EventLog;
}

/** The tools that are worth a callback before they run. */
export function toolsToWatch({ verify, 'allowed-tools': allowed }: Config): string {
  return ['Edit', 'Write', 'NotebookEdit', ...(verify && !allowed.includes('Bash') ? ['Bash'] : [])].join('|');
}

export async function beforeTool(call: JsonObject, { config, guards, reader, log }: Hooked): Promise<JsonObject> {
  const decide = (permissionDecision: string, permissionDecisionReason: string): JsonObject => ({
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision, permissionDecisionReason },
  });
  const input = asObject(call.tool_input);
  if (call.tool_name === 'Bash')
    return asString(input.command)?.trim() === config.verify ? decide('allow', 'This is the test command.') : {};
  const path = asString(input.file_path ?? input.notebook_path);
  const refusal = path && (await guards.refuseWrite(path, rewriteOf(input)));
  if (!refusal) return {};
  reader.read(
    log.note('refusal', {
      tool_use_id: call.tool_use_id,
      tool: call.tool_name,
      path: relative(config.cwd, resolve(config.cwd, path)),
    }),
  );
  return decide('deny', refusal);
}

/** Unlike PreToolUse, this hook also sees the calls that fail validation. */
export function afterTools(batch: JsonObject, { guards, reader }: Hooked): JsonObject {
  const agent = asString(batch.agent_id);
  const calls = asObjects(batch.tool_calls).map((call) => ({
    tool: asString(call.tool_name) ?? '',
    input: call.tool_input,
    result: call.tool_response,
  }));
  const additionalContext = guards.afterTools(agent ?? '', calls);
  // An answer that was taken ends the turn with no further reply.
  const answered = reader.structuredOutput !== undefined && calls.some(({ tool }) => tool === ANSWER_TOOL);
  if (!agent && !answered) guards.beforeReply(reader.turns);
  return additionalContext ? { hookSpecificOutput: { hookEventName: 'PostToolBatch', additionalContext } } : {};
}

function rewriteOf(input: JsonObject): Rewrite {
  const [content, from, to = ''] = [input.content, input.old_string, input.new_string].map(asString);
  return (current) => {
    if (content !== undefined || !from) return content ?? to;
    // The CLI matches an edit against the file with its line ends made plain.
    const text = current.includes(from) ? current : current.replaceAll('\r\n', '\n');
    return input.replace_all ? text.replaceAll(from, () => to) : text.replace(from, () => to);
  };
}
