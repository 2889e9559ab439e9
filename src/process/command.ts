export interface ProcessCommand {
  argv: string[];
  cwd: string;
  env: Record<string, string>;
  /** Shell lines that run first, in a shell that then becomes the program. Processes that they start are not marked. */
  prelude?: string;
  /** True for Claude Code, whose transcript is read from outside the sandbox. */
  isCli?: boolean;
}
