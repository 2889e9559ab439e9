/** Where a person watches the output of a command while it runs: the step's log, or a terminal. */
export interface LiveOutput {
  /** A run starts. The title says which. */
  open(title: string): void;
  /** Takes redacted lines without control characters. */
  write(lines: string[]): void;
  close(): void;
  /** How much was written, but not yet taken by the reader. */
  backlog(): number;
}
