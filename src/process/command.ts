export interface Command {
  argv: string[];
  cwd: string;
  env: Record<string, string>;
  /** Shell lines that run first, in a shell that then becomes the program. What they start bears no mark. */
  prelude?: string;
  /** Claude Code, whose transcript is read from outside. */
  isCli?: boolean;
}
