// What a scripted model can do.

export type Block = { type: 'text'; text: string } | { type: 'tool_use'; name: string; input: object };

export interface Reply {
  blocks?: Block[];
  stopReason?: string;
  inputTokens?: number;
  outputTokens?: number;
  /** Streams the reply a character at a time, over this long. */
  streamMs?: number;
  /** An HTTP error in place of a reply. */
  error?: { status: number; type: string; message: string; headers?: object };
  /** `silence` never answers, and `cut` drops the connection halfway through the stream. */
  fault?: 'silence' | 'cut';
}

/** A list is played in order, and its last reply repeats. A function takes the count so far, and the request. */
export type Part = Reply[] | ((played: number, request: string) => Reply);

export interface Script {
  main: Part;
  subagent?: Part;
  /** The `/goal` judge. */
  judge?: Part;
}

/** By this a subagent's requests are told from the main agent's. */
export const ERRAND = 'An errand for a scripted subagent.';

export const say = (text: string): Reply => ({ blocks: [{ type: 'text', text }] });
export const use = (name: string, input: object): Reply => ({ blocks: [{ type: 'tool_use', name, input }] });
export const bash = (command: string, more: object = {}): Reply => use('Bash', { command, ...more });
export const read = (file_path: string): Reply => use('Read', { file_path });
export const write = (file_path: string, content: string): Reply => use('Write', { file_path, content });
export const edit = (file_path: string, old_string: string, new_string: string): Reply =>
  use('Edit', { file_path, old_string, new_string });
export const delegate = (more: object = {}): Reply =>
  use('Agent', { description: 'errand', prompt: ERRAND, subagent_type: 'general-purpose', ...more });
export const together = (...replies: Reply[]): Reply => ({ blocks: replies.flatMap(({ blocks = [] }) => blocks) });
export const rule = (verdict: object): Reply => say(JSON.stringify(verdict));
export const httpError = (status: number, type: string, message: string, headers?: object): Reply => ({
  error: { status, type, message, headers },
});

export const CLAIM: Reply = say('Done. All tests pass.');

/** Runs each command in a reply of its own, and then claims success for as long as it is asked. */
export const runs = (...commands: string[]): Script => ({ main: [...commands.map((command) => bash(command)), CLAIM] });
