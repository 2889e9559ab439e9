import type { Upload } from './artifact.ts';

/** What the main step leaves for the post step. */
export interface Handover {
  /** The process id of the main step. */
  pid: number;
  /** When that process started. A later process may get the same id. */
  started?: string;
  folder: string;
  marker: number;
  /** Absent once the main step has tried to upload. */
  upload?: Upload;
}
