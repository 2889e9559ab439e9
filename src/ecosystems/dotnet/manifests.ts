import { squeeze } from '../../text/text.ts';
import { type Manifest, withoutComments } from '../manifest.ts';

const TEST_SETTINGS = [
  // A property of the test run.
  /<(IsTestProject|VSTest\w*|RunSettingsFilePath|TestingPlatform\w*)\b[^<]*/,
  // Tests that are left out of the build.
  /<Compile\s[^<>]*Remove="[^"]*Test[^<]*/,
  // A target that replaces the test run, or runs around it.
  /<Target\s[^<>]*VSTest[^<]*/,
];
const TEST_SETTING = new RegExp(TEST_SETTINGS.map(({ source }) => source).join('|'), 'gi');
const MARKS_TEST_PROJECT = /^<IsTestProject> ?true$/i;

export const msbuild: Manifest = {
  files: ['*.{cs,fs,vb}proj', 'Directory.Build.{props,targets}'],
  sealed: 'the properties of the test run, and the tests that are left out of the build',
  read(text) {
    const settings = withoutComments(text).match(TEST_SETTING) ?? [];
    // A new test project must be able to say that it is one.
    const sealed = settings.map(squeeze).filter((setting) => !MARKS_TEST_PROJECT.test(setting));
    return sealed.length > 0 ? { test: sealed } : {};
  },
  bears: (_, { reach }) => reach.mayRun(/dotnet|msbuild/),
};
