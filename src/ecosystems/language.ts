import type { Edits } from './edits.ts';

/** A language whose code can be parsed. */
export interface Language {
  name: string;
  files: RegExp;
  /** The package of its grammar, and the `.wasm` file in it. */
  grammar: string;
  /** Its `.scm` files, by their paths inside `src/ecosystems`. `vocabulary.ts` says how to write one. */
  queries: string[];
  edits: Edits;
  /** The names of calls that only build or convert a value, such as `List.of` and `toString`. */
  builders: RegExp;
  /** Rewrites code that the grammar would leave unparsed. Every character must keep its offset. */
  prepare?: (text: string) => string;
}
