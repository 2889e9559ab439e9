import { quote } from '../text/text.ts';
import { argument, list, type Parser } from './values.ts';

/** Permission rules: one a line, or split by commas, spaces and quotes outside parentheses. */
export const toolRules: Parser<string[]> = (value) =>
  list(argument(value)).flatMap((line) => {
    const found = [''];
    let depth = 0;
    for (const [token] of line.matchAll(/\\.|./gs)) {
      depth += Number(token === '(') - Number(token === ')' && depth > 0);
      if (depth === 0 && /^[,\s"']$/.test(token)) found.push('');
      else found[found.length - 1] += token;
    }
    const all = found.filter(Boolean);
    const broken = depth > 0 ? line : all.find((rule) => !/^[\w*][\w*.:-]*(\(.*\))?$/s.test(rule));
    if (broken) throw new Error(`${quote(broken)} is no rule: write \`Tool\` or \`Tool(pattern)\`, one a line.`);
    return all;
  });
