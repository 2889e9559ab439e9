export interface Denial {
  tool: string;
  input: string;
  /** The `allowed-tools` rule that would let the call through. */
  rule: string;
}

/** An Edit or Write that the action itself turned down. It is not a denial. */
export interface Refusal {
  tool: string;
  path: string;
}

export interface Try {
  /** Absent when the try was not sent back. */
  sentBackBy?: 'gate' | 'promise' | 'goal' | 'hook';
  why?: string;
}

export interface ClaudeRun {
  version?: string;
  model?: string;
  sessionId?: string;
  turns: number;
  toolCalls: number;
  costUsd?: number;
  seconds?: number;
  result?: string;
  structuredOutput?: unknown;
  denials: Denial[];
  refusals: Refusal[];
  tries: Try[];
}

/** Where the main agent stands. */
export interface AgentState {
  turns: number;
  /** Of all agents. */
  toolCalls: number;
  answer: string;
  structuredOutput: unknown;
}

/** What a file would hold after an edit, given what it holds now. */
export type Rewrite = (current: string) => string;
