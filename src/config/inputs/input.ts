import * as is from '../values.ts';

export interface Input<T = unknown> {
  parse: is.ValueParser<T>;
  /** The description in `action.yml`, the reference docs and `--help`. */
  about: string;
  /** Takes the place of an empty value. */
  default?: string;
  /** A default that is a workflow expression, which only GitHub's runner can evaluate. */
  expression?: string;
  /** Never echoed, and never a flag: a command line is visible to every process. */
  credential?: true;
  /** Has no effect outside GitHub Actions. */
  actionOnly?: true;
  /** Takes one item a line, so its flag may be repeated. */
  list?: true;
}

/** Declares one input, with its parser and its description. */
export function input<T>(parse: is.ValueParser<T>, about: string, more: Partial<Input<T>> = {}): Input<T> {
  return { parse, about, ...more };
}

/** Declares an input that is a list of glob patterns. */
export function globs(about: string): Input<string[]> {
  return input(is.patterns, about, { list: true });
}

/** The parsed values of a table of inputs. */
export type Parsed<Table extends Record<keyof Table, Input>> = {
  [Name in keyof Table]: ReturnType<Table[Name]['parse']>;
};
