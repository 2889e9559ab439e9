import type { ClaudeRun, Denial, Refusal } from '../../model/claude-run.ts';
import { escapeRegExp } from '../../text/text.ts';
import { ruleFor } from './calls.ts';

export interface Call {
  tool: string;
  gist: string;
}

/** The tool calls that did not run: denied by a rule, refused by claude-guard, or made to a tool that does not exist. */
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

  /** The CLI gives the same error for a tool that does not exist and for one that the user disallowed. Only the second is a denial. */
  notOnOffer(id: unknown, call: Call): void {
    if (this.#takenAway.some((rule) => rule.test(call.tool))) this.deny(id, call);
    else this.#unknown.set(id, call.tool);
  }

  summary(): Pick<ClaudeRun, 'denials' | 'refusals' | 'unknownTools'> {
    const isDenied = (id: unknown): boolean => !this.#refusals.has(id) && !this.#unknown.has(id);
    return {
      denials: [...this.#denials].filter(([id]) => isDenied(id)).map(([, denial]) => denial),
      refusals: [...this.#refusals.values()],
      unknownTools: this.#unknown.size > 0 ? [...new Set(this.#unknown.values())] : undefined,
    };
  }
}
