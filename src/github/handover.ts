import type { Upload } from './artifact.ts';

/** What the main step leaves for the post step. */
export interface Handover {
  /** Of the main step. */
  pid: number;
  /** Tells that process from a later one with the same id. */
  started?: string;
  folder: string;
  marker: number;
  /** Absent once it has been tried. */
  upload?: Upload;
}
