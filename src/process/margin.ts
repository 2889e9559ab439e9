/**
 * Sets a command's lines apart from our own. The margin starts with a space and holds a bar, because most problem
 * matchers need either text in the first column or only spaces before their pattern.
 */
export function withMargin(lines: string[]): string {
  return lines.map((line) => ` | ${line}`).join('\n');
}
