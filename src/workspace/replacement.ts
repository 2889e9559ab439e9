/** What is to stand at a path for a while. Without `content`, nothing is. */
export interface Replacement {
  /** From the repository root. */
  path: string;
  /** Of a link: its target. */
  content?: Buffer;
  /** As git writes it. The default is a plain file. */
  mode?: string;
}
