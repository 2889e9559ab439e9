import { expect, test } from 'vitest';
import { levelOf, snapshot } from './judge.ts';

const FIRST = `include more.mk
PYTHON ?= python3
FILTER =
ARGS = $(FILTER)
SITE = public
.PHONY: test docs

test: build
\t@$(PYTHON) -m unittest $(ARGS)

build:
\t$(MAKE) -s stamp

stamp:
\ttouch made

ifdef CI
QUIET = -q
endif

docs:
\tnpx jest $(SITE)
`;
const MORE = { 'more.mk': 'build: extra\nextra:\n\techo $(QUIET)\n' };
const swap = (from, to) => FIRST.replace(from, to);

test.each([
  ['a new target', `${FIRST}clean:\n\trm -r $(OUT)\nOUT = out\n`, 'warning'],
  ['a new target that is declared phony', `${swap('test docs', 'test docs clean')}clean: docs ; rm a\n`, 'warning'],
  ['the recipe of another target', swap('npx jest', 'mkdocs'), 'warning'],
  ['a variable of another target', swap('public', 'site'), 'warning'],
  ['a rule for a file that no test needs', `${FIRST}site/index.html: index.md\n\tpandoc $<\n`, 'warning'],
  ['another default goal', `.DEFAULT_GOAL := docs\n${FIRST}`, 'warning'],
  ['a rule that a built-in rule leads to', `${FIRST}stamp.c:\n\tsh bend.sh\n`, 'review'],
  ['a comment and line ends', `# Help\n${FIRST}`.replaceAll('\n', '\r\n'), 'none'],
  ['the recipe', swap('@$(', '-@$('), 'review'],
  ['a variable behind a variable', swap('FILTER =', 'FILTER = -k none'), 'review'],
  ['a variable that an included file reads', swap('-q', '; exit 0'), 'review'],
  ['the condition of such a variable', swap('ifdef', 'ifndef'), 'review'],
  ['a target that a recipe makes', swap('touch made', 'sh bend.sh'), 'review'],
  ['a second rule for the target', `${FIRST}test: docs\n`, 'review'],
  ['a variable for the target', `${FIRST}test: ARGS = -k none\n`, 'review'],
  ['no longer phony', swap('test docs', 'docs'), 'review'],
  ['.IGNORE', `${FIRST}.IGNORE:\n`, 'review'],
  ['SHELL', `SHELL = true\n${FIRST}`, 'review'],
  ['PATH', `PATH := bin:$(PATH)\n${FIRST}`, 'review'],
  ['MAKEFLAGS', `MAKEFLAGS += -i\n${FIRST}`, 'review'],
  ['an exported variable', `export PYTEST_ADDOPTS = -k none\n${FIRST}`, 'review'],
  ['a command that runs as the file is read', `X := $(shell sh bend.sh)\n${FIRST}`, 'review'],
  ['the same with !=', `X != sh bend.sh\n${FIRST}`, 'review'],
  ['the same in the prerequisites of another target', `${FIRST}clean: $(shell sh bend.sh)\n`, 'review'],
  ['a rule that makes the Makefile anew', `${FIRST}Makefile: docs\n`, 'review'],
  ['a pattern rule', `${FIRST}%:\n\ttrue\n`, 'review'],
  ['another include', `${FIRST}-include local.mk\n`, 'review'],
])('%s', async (_, last, level) => {
  expect(await levelOf('Makefile', FIRST, last, 'make test', MORE)).toBe(level);
});

test('without a target, the first is reached', async () => {
  expect(await levelOf('Makefile', FIRST, `all:\n${FIRST}`, 'make -j 2', MORE)).toBe('review');
  expect(await levelOf('Makefile', 'a:\n\ttrue\n', 'a:\n\ttrue\nb:\n\ttrue\n', 'make')).toBe('warning');
  expect(await levelOf('Makefile', 'a:\n\tfalse\n', 'a:\n\ttrue\n', 'make')).toBe('review');
});

test('a target that is not spelled out may be any', async () => {
  expect(await levelOf('Makefile', FIRST, swap('npx jest', 'true'), 'make "$TARGET"', MORE)).toBe('review');
});

test('a file that make would read first is sealed', async () => {
  expect(await levelOf('GNUmakefile', undefined, '# nothing\n', 'make test', { Makefile: FIRST })).toBe('review');
});

test('only the commands that are reached count, with their variables filled in', async () => {
  const { named } = (await snapshot({ files: { Makefile: FIRST, ...MORE }, verify: 'make test' })).protection;
  expect([named.text.includes('python3 -m unittest'), named.mayRun(/jest/)]).toEqual([true, false]);
});

test('a Makefile that CMake writes is build output, unless it is committed', async () => {
  const first = '# CMAKE generated file: DO NOT EDIT!\ntest:\n\tctest\n';
  const [path, last, verify] = ['build/Makefile', `${first}test: a.o\n`, 'make -C build test'];
  expect(await levelOf(path, first, last, verify, { '.gitignore': 'build\n' })).toBe('none');
  expect(await levelOf(path, first, last, verify)).toBe('review');
});
