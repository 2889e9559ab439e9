/** Switches one safeguard off: in a file under src/, `from` becomes `to`. A test in `tests` must then fail. */
export type Mutant = [file: string, from: string, to: string, tests: string];

/** A mutant for each `if` with one of these conditions. */
export function off(file: string, tests: string, ...conditions: string[]): Mutant[] {
  return conditions.map((condition) => [file, `if (${condition})`, 'if (false)', tests]);
}
