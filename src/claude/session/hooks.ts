import type { Config } from '../../config/config.ts';
import { breakdown } from '../../model/endings.ts';
import { asString, type JsonObject } from '../../text/json.ts';
import { causeOfGoal, readTranscript } from '../protocol/transcript.ts';
import type { Conversation } from './conversation.ts';
import type { Equipment } from './equipment.ts';
import type { HookedWithFork } from './fork.ts';
import { mayFork } from './fork.ts';
import { withContext } from './hooked.ts';
import { afterTools, beforeTool, toolsToWatch } from './tool-hooks.ts';

/** In effect no limit. If a hook timed out, the CLI would carry on without its answer. The guards limit the run instead. */
const HOOK_SECONDS = 14 * 24 * 3600;
const FORK_HOOKS = ['UserPromptExpansion', 'SubagentStart', 'SubagentStop', 'StopFailure'];

/** The callbacks to register with the CLI. */
export function hooksFor(config: Config): JsonObject {
  const matchers: Record<string, string> = { PreToolUse: toolsToWatch(config), SessionStart: 'compact' };
  const names = ['UserPromptSubmit', 'SessionStart', 'PreToolUse', 'PostToolBatch', 'WorktreeCreate', 'Stop'];
  if (mayFork(config)) names.push(...FORK_HOOKS);
  const entries = names.map((name) => [
    name,
    [{ matcher: matchers[name], hookCallbackIds: [name], timeout: HOOK_SECONDS }],
  ]);
  return Object.fromEntries(entries);
}

/** Answers the callbacks. */
export class Hooks {
  /** Whether a hook has been called. The CLI can accept the hooks and then drop them, so nothing else proves that they work. */
  areLive = false;
  #transcriptPath: string | undefined;
  readonly #hooked: HookedWithFork;
  readonly #conversation: Conversation;
  readonly #equipment: Equipment;

  constructor(hooked: HookedWithFork, conversation: Conversation, equipment: Equipment) {
    this.#hooked = hooked;
    this.#conversation = conversation;
    this.#equipment = equipment;
  }

  locateTranscript(): string | undefined {
    return this.#hooked.supervisor.locate(this.#transcriptPath);
  }

  /** Never rejects. */
  async callback(hook: string, input: JsonObject): Promise<JsonObject> {
    const { halt } = this.#hooked.guards;
    this.#transcriptPath ??= asString(input.transcript_path);
    const answer = halt.cause ? {} : await this.#answer(hook, input).catch((error) => halt.raise(breakdown(error)));
    if (!halt.cause) return answer ?? {};
    // `continue` alone would still run the tool.
    return hook === 'PreToolUse'
      ? { continue: false, decision: 'block', reason: 'The run is over.' }
      : { continue: false };
  }

  async #answer(hook: string, input: JsonObject): Promise<JsonObject> {
    const { config, context, guards, reader, fork } = this.#hooked;
    fork.hook(hook, input);
    switch (hook) {
      case 'UserPromptExpansion':
        this.#equipment.expanded();
        return {};
      case 'UserPromptSubmit': {
        guards.beforeReply(reader.turns);
        const isFirstPrompt = !this.areLive;
        this.areLive = true;
        return withContext(hook, isFirstPrompt ? guards.briefing : fork.handOver());
      }
      case 'SessionStart':
        return withContext(hook, fork.isMain(input) ? guards.briefing : undefined);
      case 'PreToolUse':
        return beforeTool(input, this.#hooked);
      case 'PostToolBatch':
        return afterTools(input, this.#hooked);
      case 'WorktreeCreate':
        // An answer without a path fails the call that wanted one.
        context.warn(
          'claude',
          'A subagent did not run, since it asks for a worktree, whose work no check would see. ' +
            'Remove `isolation: worktree` from its definition.',
        );
        return {};
      case 'Stop': {
        reader.closeAnswer();
        const transcript = await readTranscript(config.goal ? this.locateTranscript() : undefined);
        if (transcript.goal?.failed) guards.halt.raise(causeOfGoal(transcript, reader.excerpt));
        return this.#conversation.stop(input);
      }
      default:
        return {};
    }
  }
}
