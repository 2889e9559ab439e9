import { quote } from '../text/text.ts';
import { argument, list, type ValueParser } from './values.ts';

/** Such as `Read`, `mcp__spec__*` or `Bash(npm test:*)`. */
const TOOL_RULE = /^[\w*][\w*.:-]*(\(.*\))?$/s;
const SEPARATOR = /^[,\s"']$/;
/** One character, or a backslash with the character that it escapes. */
const CHARACTER = /\\.|./gs;

/** Permission rules: one a line, or split by commas, spaces and quotes outside parentheses. */
export const toolRules: ValueParser<string[]> = (value) => list(argument(value)).flatMap(rulesInLine);

function rulesInLine(line: string): string[] {
  const parts = [''];
  let openParentheses = 0;
  for (const [character] of line.matchAll(CHARACTER)) {
    if (character === '(') openParentheses++;
    if (character === ')') openParentheses = Math.max(0, openParentheses - 1);
    const endsRule = openParentheses === 0 && SEPARATOR.test(character);
    if (endsRule) parts.push('');
    else parts[parts.length - 1] += character;
  }
  if (openParentheses > 0) throw invalidRule(line);

  const rules = parts.filter(Boolean);
  const invalid = rules.find((rule) => !TOOL_RULE.test(rule));
  if (invalid) throw invalidRule(invalid);
  return rules;
}

function invalidRule(text: string): Error {
  return new Error(`${quote(text)} is not a permission rule. Write \`Tool\` or \`Tool(pattern)\`, one a line.`);
}
