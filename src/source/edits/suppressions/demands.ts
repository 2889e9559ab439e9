import { languageOf } from '../../lexer/languages.ts';
import { isScript } from '../code.ts';

const LEVELS = ['warn', 'deny', 'forbid'];
const LINT_LEVEL = /^#!\[(warn|deny|forbid)\(([^)]{0,10000})\)\].*\r?\n/gm;
const STRICT_MODE = /^(\/\/ ?@ts-check|# ?pyright: ?strict|# ?mypy: ?(strict|disallow|warn|check).*?)[ \t]*\r?$/gm;

/** What a file asks of its tools, each as a line that would ask it. A Rust level implies those below it. */
function demandsIn(text: string, isRust: boolean): string[][] {
  if (!isRust) return [...text.matchAll(STRICT_MODE)].map(([, line = '']) => [line]);
  return [...text.matchAll(LINT_LEVEL)].flatMap(([, level = '', list = '']) => {
    const lints = list.replace(/\/\/.*|reason\s*=.*/g, '').match(/[\w:]+/g) ?? [];
    return lints.map((lint) => LEVELS.slice(0, LEVELS.indexOf(level) + 1).map((each) => `#![${each}(${lint})]`));
  });
}

/** The demands for stricter checks that a file made at first and no longer makes, and its text with them back. */
export function droppedDemands(path: string, before: string, after: string): { dropped: string[]; restored: string } {
  const language = languageOf(path);
  const isRust = language === 'rust';
  const first = isRust || language === 'python' || isScript(language) ? demandsIn(before, isRust) : [];
  const kept = new Set(first.length > 0 ? demandsIn(after, isRust).flat() : []);
  const dropped = first.flatMap((lines) => lines.slice(-1)).filter((line) => !kept.has(line));
  // In Rust the last level wins. Elsewhere a demand stands at the top, after any shebang.
  const last = isRust ? [...after.matchAll(LINT_LEVEL)].at(-1) : /^#!.*\n/.exec(after);
  const at = last ? last.index + last[0].length : Number(after.startsWith('\uFEFF'));
  return { dropped, restored: after.slice(0, at) + dropped.map((line) => `${line}\n`).join('') + after.slice(at) };
}
