// What is known about the programs that a command may start. Any other might start anything.

const names = (list: string): RegExp => new RegExp(`^(${list.trim().split(/\s+/).join('|')})$`);

export const SHELL = names('bash sh zsh dash source \\.');
export const INTERPRETER = names('node tsx ts-node deno bun python[\\d.]* pypy3? ruby perl php pwsh coverage');
export const MAKE = names('make gmake');
export const PACKAGE_MANAGER = names('npm pnpm yarn bun run-s run-p npm-run-all composer');
/** They run a script in each package, and others that their own configuration names. */
export const MONOREPO_TOOL = names('turbo lerna nx');
/** Runners whose operands are test files. */
export const TAKES_TEST_FILES = names('pytest py\\.test unittest mocha _mocha ava tap tape bats rspec phpunit');

const SELF_CONTAINED = names(`
  pytest py\\.test unittest doctest mocha _mocha ava tap tape jest vitest uvu jasmine karma playwright tstyche tsd
  rspec phpunit pest go gotestsum cargo dotnet
  tsc esbuild eslint biome prettier standard xo oxlint ruff flake8 pylint mypy pyright black isort gofmt golangci-lint
  rubocop phpstan pip3? uv venv compileall husky
  : \\[\\[? \\} fi done for test true false exit set export unset cd pushd popd echo printf sleep date pwd dirname
  cat cp mv rm rimraf mkdir touch ls diff cmp grep sed head tail tee sort wc git
`);

/** Whether the command runs no other test runner, and no program of the project's choosing. */
export function isSelfContained(program: string, args: string[]): boolean {
  const startsAnother = /^(uv|go|cargo|dotnet)$/.test(program) && args.some((word) => /^(run|xtask|make)$/.test(word));
  return SELF_CONTAINED.test(program) && !startsAnother;
}

/** Tools whose file of tasks is sealed whole. */
export const TASK_FILES: Record<string, string[]> = {
  just: ['justfile', 'Justfile', '.justfile'],
  task: ['Taskfile.yml', 'Taskfile.yaml'],
  rake: ['Rakefile'],
  nox: ['noxfile.py'],
};

/** The values of an option, written as `--name value` or `--name=value`. */
export function valuesOf(option: RegExp, args: string[]): string[] {
  return args.flatMap((word, at) => {
    const [name = '', value = args[at + 1]] = word.split(/=(.*)/s);
    return option.test(name) && value ? value : [];
  });
}
