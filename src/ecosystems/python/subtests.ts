/** Names one row of a table of subtests. The address of an object is left out, because it differs from run to run. */
export function subtestName(test: string, values: string): string {
  return test + values.replace(/ at 0x[\da-f]+/g, '');
}
