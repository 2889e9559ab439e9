/** The file to put at a path for a while. Without `content`, the path is to be empty. */
export interface Replacement {
  /** From the repository root. */
  path: string;
  /** For a link, this is its target. */
  content?: Buffer;
  /** As git writes it. The default is a plain file. */
  mode?: string;
  /** The time to give it. The default is a new one, but a build would trust old output that looks new. */
  mtimeMs?: number;
}
