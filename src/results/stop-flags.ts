/** Every command that `stopsAtFirstFailure` accepts has one of these. */
export const STOP_FLAG_HINT = /-bail|-fail|-next-f|unittest|mocha/;

const LONG_FLAG = /^--?(?:bail|fail-?fast|next-failure)(?:=(?!0$|false$).*)?$/;
const SHORT_FLAGS = [
  { program: /^unittest$/, flag: /^-[vqbc]*f[vqbc]*$/ },
  { program: /(?:^|\/)_?mocha$/, flag: /^-b$/ },
];

/**
 * Whether a script tells a test runner to stop at a failure. The output of mocha, RSpec, unittest and `go test` is then
 * that of a shorter suite.
 */
export function stopsAtFirstFailure(script: string): boolean {
  return script.split(/(?<!\\)\n|[;&|]/).some((command) => {
    const words = command.split(/[\s'"]+/);
    const has = (pattern: RegExp) => words.some((word) => pattern.test(word));
    return has(LONG_FLAG) || SHORT_FLAGS.some(({ program, flag }) => has(program) && has(flag));
  });
}
