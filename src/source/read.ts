// Reads the work's code for shortcuts and for hollow work.

import type { SourceReading } from '../model/reading.ts';
import { type CodeFile, sidesOf, type TextChange } from './change.ts';
import { Codebase, type Files } from './codebase.ts';
import { Assertions } from './hollow/assertions.ts';
import { leftOutCodeIn, todosIn } from './hollow/comments.ts';
import { unlockedIn } from './hollow/dependencies.ts';
import { hollowHandlersIn } from './hollow/handlers.ts';
import { stillImportedIn } from './hollow/imports.ts';
import { stubsIn } from './hollow/stubs.ts';
import { compareTests } from './hollow/tests.ts';
import { unreadIn, whySkipped } from './hollow/unread.ts';
import { mayHoldTests } from './languages.ts';
import { runRules } from './rules/engine.ts';
import { RULES } from './rules/index.ts';
import { shortcutsIn } from './shortcuts/find.ts';
import { Suite } from './shortcuts/suite.ts';
import { openParser } from './syntax/parser.ts';

/** A committed bundle or library holds other people's stubs and fallbacks. */
const COPIED = /(^|\/)(dist|vendor|third[_-]party)\//;

export interface WorkTexts {
  source: TextChange[];
  tests: TextChange[];
  files: Files;
}

export async function readWork({ source, tests, files }: WorkTexts): Promise<SourceReading> {
  const parser = await openParser();
  const written = source.filter((change) => !whySkipped(change));
  const code = sidesOf(written, parser);
  const withTests = written.filter(({ path, before, after }) => mayHoldTests(path, () => `${before}\n${after}`));
  const tested = sidesOf([...tests, ...withTests], parser);
  const codebase = new Codebase(files, parser, [...code.last, ...tested.last]);
  const suite = new Suite(codebase, tested);
  const holdsTests = ({ path, syntax }: CodeFile): boolean => files.isTest(path) || syntax.find('testOnly').length > 0;
  const [first, last] = [tested.first().filter(holdsTests), tested.last.filter(holdsTests)];
  const compared = compareTests(first, last, new Assertions(codebase));

  const stubs = stubsIn(code, codebase);
  const unread = unreadIn(source, code);
  const inCode = [...stubs, ...stillImportedIn(code, codebase), ...hollowHandlersIn(code, suite)];
  const hollow = [
    ...inCode.map((each) => (COPIED.test(each.place.path) ? { ...each, isWeak: true } : each)),
    ...todosIn(code, stubs),
    ...[...written, ...tests].flatMap(leftOutCodeIn),
    ...compared.hollow,
    ...unread.hollow,
    ...(await Promise.all(source.map((change) => unlockedIn(change, files)))).flat(),
  ];
  const holding = (side: CodeFile[]): Set<string> =>
    new Set(side.flatMap(({ path, syntax }) => (syntax.find('test').length > 0 ? path : [])));
  const [had, has] = [holding(first), holding(last)];
  return {
    ...compared,
    findings: await runRules(RULES, { source: code, sourceTexts: source, codebase, suite }),
    hollow,
    shortcuts: shortcutsIn(code, suite, codebase),
    testFiles: tests.flatMap(({ path, before, after }) =>
      (!before || had.has(path)) && (!after || has.has(path)) && (before || after) ? path : [],
    ),
    skipped: unread.skipped,
  };
}
