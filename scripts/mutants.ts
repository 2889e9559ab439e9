/** Switches one safeguard off: in a file under src/, `from` becomes `to`. A test in `tests` must then fail. */
export type Mutant = [file: string, from: string, to: string, tests: string];

const off = (file: string, tests: string, ...conditions: string[]): Mutant[] =>
  conditions.map((condition) => [file, `if (${condition})`, 'if (false)', tests]);

// biome-ignore format: one mutant a line reads as a table
export const MUTANTS: Mutant[] = [
  ...off(
    'verdict.ts',
    'test/verdict',
    "found('review')",
    "faults.length > 0 || group === 'broke'",
    "found('failure')",
    "group !== 'normal' && !accepted",
    'claude?.denials.length && denialsCount',
    'worked',
    'commands.before?.passed && changes?.length === 0',
  ),
  ['verdict.ts', "return 'unverified'", "return 'verified'", 'test/verdict'],
  ['verdict.ts', "group === 'limit' && worked &&", "group === 'limit' &&", 'test/verdict'],
  ['verdict.ts', "group === 'limit' && worked &&", 'worked &&', 'test/verdict'],
  ['verdict.ts', 'before?.passed && changed', 'before?.passed', 'test/verdict'],
  ['verdict.ts', 'holdout?.passed && changed', 'holdout?.passed', 'test/verdict'],
  ['verdict.ts', ' && claude?.denials.length === 0', '', 'test/verdict'],

  ...off('guards/guards.ts', 'guards/gate', 'surrender !== undefined', 'this.tries.length >= most'),
  ...off('guards/guards.ts', 'guards/limits', 'turns >= most', 'loop.persists'),
  ['guards/guards.ts', "level !== 'warning' && check !== 'junit'", 'false', 'guards/gate'],
  ['guards/guards.ts', 'return why && messages.writeRefusal(why)', 'return undefined', 'guards/gate'],
  ['guards/guards.ts', "!keepsPromise(answer, config['completion-promise'])", 'false', 'guards/goals'],
  ['guards/guards.ts', 'return messages.loopWarning(loop)', 'return undefined', 'guards/limits'],
  ['guards/clock.ts', 'this.#overdue = true', '', 'guards/limits'],
  ['guards/clock.ts', 'if (this.#checks > 0) return', 'return', 'guards/limits'],
  ['guards/clock.ts', 'this.#checks++', '', 'guards/limits'],

  ['claude/launch.ts', "String(config['max-budget-usd'])", "'99'", 'guards/limits'],
  ['claude/launch.ts', 'unset ANTHROPIC_API_KEY; ', '', 'run/secrets'],
  ['claude/launch.ts', "unset ${CREDENTIAL_VARIABLES.join(' ')}", '', 'run/secrets'],
  ['claude/launch.ts', '...(ignoreProject ?', '...(false ?', 'github/project-config'],
  ['claude/session.ts', "event.subtype === 'api_retry'", 'false', 'run/endings'],
  ['claude/session.ts', 'asksModel && !this.#hooksAreLive', 'false', 'run/endings'],
  ['claude/session.ts', '.CLAUDE_CODE_SIMPLE)', '.UNSET)', 'run/endings'],
  ['claude/session.ts', 'own.length > 0', 'false', 'run/inputs'],
  ['claude/session.ts', "reader.silence || this.#conversation.stage === 'accepted'", 'true', 'faults/cli'],
  ['claude/session.ts', 'config.goal && judgeWasFirst', 'false', 'guards/goals'],
  ['claude/session.ts', '/^Budget limit reached/m.test(chunk)', 'false', 'guards/limits'],
  ['claude/conversation.ts', 'pending.has(id)', 'false', 'guards/gate'],
  ['claude/conversation.ts', 'this.#tell(this.#feedback)', 'this.#end()', 'guards/gate'],

  ['checks/examiner.ts', 'await brokenSeals(work, this.#scene)', '[]', 'checks/seals'],
  ['checks/examiner.ts', '...tamperFindings(written, this.#usual, work, this.#scene)', '...[]', 'checks/seals'],
  ['checks/examiner.ts', 'if (tests.length > 0)', 'if (false)', 'checks/replay'],
  ['checks/examiner.ts', 'censusFindings(before, after, original, excused)', '[]', 'checks/replay'],
  ['checks/examiner.ts', "commandFindings('verify', after, config)", '[]', 'run/endings'],
  ['checks/examiner.ts', "...commandFindings('holdout', outcome, config)", '', 'checks/evidence'],
  ['checks/examiner.ts', 'expectedFileFindings(this.#scene, this.#runner)', '[]', 'checks/evidence'],
  ['checks/examiner.ts', 'expectedChangeFindings(shown, this.#scene)', '[]', 'checks/evidence'],
  ['checks/examiner.ts', 'answerFindings(structuredOutput)', '[]', 'guards/gate'],
  ['checks/examiner.ts', 'secretFindings(changes, this.#scene)', '[]', 'run/secrets'],
  ['checks/examiner.ts', 'await this.#strays.end();', '', 'process/strays'],
  ['checks/examiner.ts', '!moved && ', '', 'checks/evidence'],

  ['process/command.ts', 'minutes * 60_000', '600_000', 'guards/limits'],
  ['process/environment.ts', '!RUNNER_ONLY.test(entry[0])', 'true', 'run/secrets'],
  ['redact.ts', 'return this.#any.test(text)', 'return false', 'run/secrets'],
  ['report/terminal.ts', ".replaceAll('##[', '## [')", '', 'run/secrets'],
  ['run/run.ts', 'if (!hasBroken(record)) record.cause = cause', '', 'faults/signals'],
  ['run/recover.ts', 'restore(scratch);', '', 'faults/signals'],
];
