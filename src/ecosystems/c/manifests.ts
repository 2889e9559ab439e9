import { squeeze } from '../../text/text.ts';
import { type Manifest, parseJson, pick } from '../manifest.ts';

/** A call that adds a test or sets its properties, such as `add_test(NAME adds COMMAND math)`. */
const CTEST_COMMAND =
  /\b(add_test|set_tests_properties|set_property(?=\s*\(\s*TEST\b)|enable_testing|\w+_(?:discover|add)_tests)\s*\(([^()]*)\)/gi;

interface CtestCall {
  /** Whether it only sets properties, and adds no test. */
  isSetting: boolean;
  /** The tests that it is about. */
  tests: string[];
  text: string;
}

export const cmakeLists: Manifest = {
  files: ['CMakeLists.txt'],
  sealed: 'the commands and properties of the tests that were there',
  read(text, { first }) {
    const oldTests = new Set(ctestCallsIn(first).map(({ tests }) => tests[0]));
    const calls = ctestCallsIn(text);
    const definedTests = calls.filter(({ isSetting }) => !isSetting).map(({ tests }) => tests[0]);
    const newTests = new Set(definedTests.filter((name) => !oldTests.has(name)));
    const found = new Map<string, string>();
    for (const call of calls) {
      // A new test and its properties cannot weaken the tests that were there.
      if (call.tests.every((name) => newTests.has(name))) continue;
      const key = call.tests.join(' ');
      found.set(key, `${found.get(key) ?? ''}${call.text}\n`);
    }
    return Object.fromEntries(found);
  },
  bears: (_, { reach }) => reach.mayRun(/ctest|cmake/),
};

function ctestCallsIn(text: string): CtestCall[] {
  const code = text.replace(/(^|\s)#.*/g, '');
  return [...code.matchAll(CTEST_COMMAND)].map(([call, command = '', args = '']) => {
    const words = squeeze(args)
      .replace(/^(NAME|TEST|TARGET) /, '')
      .replace(/ (APPEND )?PROPERT.*/, '')
      .split(' ');
    const isSetting = /^set_/i.test(command);
    // `enable_testing()` names no test, so it is listed under its own name.
    const tests = isSetting ? words : [words[0] || command];
    return { isSetting, tests, text: squeeze(call) };
  });
}

export const cmakePresets: Manifest = {
  files: ['CMake{,User}Presets.json'],
  sealed: '`testPresets`',
  read: (text) => pick(parseJson(text), ['testPresets']),
  bears: (_, { reach }) => /--preset/.test(reach.text) || !reach.isComplete,
};
