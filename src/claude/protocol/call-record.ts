import type { ClaudeRun, Denial, Refusal } from '../../model/claude-run.ts';
import { escapeRegExp } from '../../text/text.ts';
import { ruleFor } from './calls.ts';

export interface Call {
  tool: string;
  gist: string;
}

/** The calls that did not run, by who turned them down. */
export class CallRecord {
  /** The user's rules that take a whole tool away. */
  #takenAway: RegExp[] = [];
  readonly #denials = new Map<unknown, Denial>();
  readonly #refusals = new Map<unknown, Refusal>();
  readonly #unknown = new Map<unknown, string>();

  takeAway(rules: string[]): void {
    // `mcp__server` stands for all of that server's tools.
    this.#takenAway = rules.map((rule) => new RegExp(`^${rule.split(/\*+/, 3).map(escapeRegExp).join('.*')}($|__)`));
  }

  deny(id: unknown, { tool, gist }: Call): void {
    this.#denials.set(id, { tool, input: gist, rule: ruleFor(tool, gist) });
  }

  refuse(id: unknown, refusal: Refusal): void {
    this.#refusals.set(id, refusal);
  }

  /** The CLI says the same of a tool that it never had and of one that the user took away. */
  notOnOffer(id: unknown, call: Call): void {
    if (this.#takenAway.some((rule) => rule.test(call.tool))) this.deny(id, call);
    else this.#unknown.set(id, call.tool);
  }

  summary(): Pick<ClaudeRun, 'denials' | 'refusals' | 'unknownTools'> {
    const isDenied = (id: unknown): boolean => !this.#refusals.has(id) && !this.#unknown.has(id);
    return {
      denials: [...this.#denials].flatMap(([id, denial]) => (isDenied(id) ? denial : [])),
      refusals: [...this.#refusals.values()],
      unknownTools: this.#unknown.size > 0 ? [...new Set(this.#unknown.values())] : undefined,
    };
  }
}
