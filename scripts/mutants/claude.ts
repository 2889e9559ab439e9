import type { Mutant } from './mutant.ts';

// biome-ignore format: one mutant a line reads as a table
export const CLAUDE_MUTANTS: Mutant[] = [
  ['claude/session/options.ts', "String(config['max-budget-usd'])", "'99'", 'guards/limits'],
  ['claude/session/options.ts', '...(ignoreProject ?', '...(false ?', 'github/project-config'],
  ['claude/session/launch.ts', 'unset ANTHROPIC_API_KEY; ', '', 'run/secrets'],
  ['claude/session/launch.ts', "unset ${CREDENTIAL_VARIABLES.join(' ')}", '', 'run/secrets'],
  ['claude/protocol/retries.ts', "event.subtype !== 'api_retry'", 'true', 'run/endings'],
  ['claude/session/session.ts', 'asksModel && !this.#hooks.areLive', 'false', 'run/endings'],
  ['claude/session/session.ts', "reader.silence || this.#conversation.stage === 'accepted'", 'true', 'faults/cli'],
  ['claude/session/session.ts', 'config.goal && judgeWasFirst', 'false', 'guards/goals'],
  ['claude/session/settings.ts', '.CLAUDE_CODE_SIMPLE)', '.UNSET)', 'run/endings'],
  ['claude/session/settings.ts', 'own.length > 0', 'false', 'run/inputs'],
  ['claude/session/complaints.ts', "line.startsWith('Budget limit reached')", 'false', 'guards/limits'],
  ['claude/session/conversation.ts', 'pending.has(id)', 'false', 'guards/gate'],
  ['claude/session/conversation.ts', 'this.#tell(this.#feedback)', 'this.#end()', 'guards/gate'],
  ['claude/session/tool-hooks.ts', 'if (fork.isRunning) await holdBudget(hooked);', '', 'claude/fork'],
  ['claude/session/fork.ts', "hook === 'StopFailure'", 'false', 'claude/fork'],
  ['claude/session/options.ts', ", 'EnterWorktree'", '', 'claude/equipment'],
  ['claude/second-opinion/options.ts', 'CLAUDE_CONFIG_DIR: folder,', '', 'claude/second-opinion'],
  ['claude/session/launch.ts', 'if (!isObject(settings.env)) return', 'return', 'test/sandbox/inside/walls.test.ts'],
];
