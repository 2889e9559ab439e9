import * as is from '../values.ts';

export interface Input<T = unknown> {
  parse: is.Parser<T>;
  about: string;
  /** Takes the place of an empty value. */
  default?: string;
  /** A default that only the runner can work out. */
  expression?: string;
  /** Never echoed, and never a flag: a command line is visible to every process. */
  credential?: true;
  /** Means nothing outside GitHub Actions. */
  actionOnly?: true;
  /** Takes one item a line, so its flag may be repeated. */
  list?: true;
}

export const input = <T>(parse: is.Parser<T>, about: string, more: Partial<Input<T>> = {}): Input<T> => ({
  parse,
  about,
  ...more,
});
export const globs = (about: string): Input<string[]> => input(is.patterns, about, { list: true });

/** The parsed values of a table of inputs. */
export type Parsed<Table extends Record<keyof Table, Input>> = {
  [Name in keyof Table]: ReturnType<Table[Name]['parse']>;
};
