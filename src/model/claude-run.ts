/** A tool call that the CLI did not run, because no permission rule allows it. */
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

/** Equipment that the run was meant to have: an MCP server, a plugin, or the `/command` that the prompt starts with. */
export interface Missing {
  kind: 'server' | 'plugin' | 'command';
  name: string;
  /** Whether it counts like a denied call. False for a server that only the repository's `.mcp.json` asks for. */
  weighs: boolean;
}

/** One attempt by Claude to finish. */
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
  /** The text of the last `<title>` in Claude's answers, the earlier tries included. It is not cut or escaped. */
  title?: string;
  /** The last `<reply thread="1">` for each thread in Claude's answers, the earlier tries included. */
  replies?: { thread: number; text: string }[];
  structuredOutput?: unknown;
  denials: Denial[];
  refusals: Refusal[];
  missing?: Missing[];
  /** Calls to tools that were never on offer, by the tool's name. They are not denials. */
  unknownTools?: string[];
  /** The model that the CLI fell back to in place of `model`. */
  fallbackModel?: string;
  /** The run ended because the API was overloaded. */
  wasOverloaded?: true;
  tries: Try[];
}

/** Where the main agent stands. */
export interface AgentState {
  turns: number;
  /** The calls of all agents, subagents included. */
  toolCalls: number;
  /** Its last text. If `isSilent`, its last reply had none, and this is from an earlier reply. */
  answer: string;
  isSilent: boolean;
  structuredOutput: unknown;
}

/** What a file would hold after an edit, given what it holds now. */
export type Rewrite = (current: string) => string;
