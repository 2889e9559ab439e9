// The manifests of languages whose build tool also runs the tests.
import { asObject, asObjects } from '../../text/json.ts';
import { squeeze } from '../../text/text.ts';
import { blocks, type Manifest, parseJson, parseToml, pick } from './manifest.ts';

const withoutComments = (xml: string): string => xml.replace(/<!--[\s\S]*?(-->|$)/g, '');

export const cargo: Manifest = {
  files: ['Cargo.toml'],
  sealed: 'the test targets',
  startsPackage: true,
  async read(text) {
    const manifest = await parseToml(text);
    const switches = ['test', 'doctest', 'harness'];
    return Object.assign(
      pick(manifest, ['test']),
      pick(asObject(manifest.package), ['autotests'], 'package.'),
      pick(asObject(manifest.profile), ['test'], 'profile.'),
      pick(asObject(manifest.lib), switches, 'lib.'),
      ...asObjects(manifest.bin).map((bin) => pick(bin, switches, `bin.${bin.name}.`)),
    );
  },
  bears: (_, { reach }) => reach.mayRun(/cargo/),
};

export const pom: Manifest = {
  files: ['pom.xml'],
  sealed: 'the Surefire and Failsafe settings',
  startsPackage: true,
  read(text) {
    const xml = withoutComments(text);
    const plugins = xml
      .split('<plugin>')
      .slice(1)
      .map((rest) => rest.split('</plugin>', 1)[0] ?? '')
      .filter((plugin) => /maven-(surefire|failsafe)-plugin/.test(plugin))
      .flatMap(
        (plugin) =>
          /<(configuration|executions)>[\s\S]*/.exec(plugin.replace(/<version>[^<]*<\/version>/g, ''))?.[0] ?? [],
      );
    const properties = xml.match(
      /<(skipI?T\w*|test|testSourceDirectory|testFailureIgnore|groups|excludedGroups|maven\.test\.[\w.]+|surefire\.(?!version)[\w.]+)>[^<]*/g,
    );
    const all = [...plugins, ...(properties ?? [])].map(squeeze);
    return all.length > 0 ? { surefire: all } : {};
  },
  bears: (_, { reach }) => reach.mayRun(/mvn/),
};

export const gradle: Manifest = {
  files: ['build.gradle', 'build.gradle.kts'],
  sealed: 'the settings of the `test` task',
  startsPackage: true,
  read: blocks(
    /(\b(tasks\.)?test\b|\b(withType|named|getByName)\W+(Test\W+)?[tT]est\b)([^\n{]{0,40}\{|["')]*\.\w[^\n]*)/g,
  ),
  bears: (_, { reach }) => reach.mayRun(/gradle/),
};

export const msbuild: Manifest = {
  files: ['*.{cs,fs,vb}proj', 'Directory.Build.{props,targets}'],
  sealed: 'the properties of the test run, and the tests that are left out of the build',
  read(text) {
    const settings = withoutComments(text).match(
      /<(IsTestProject|VSTest\w*|RunSettingsFilePath|TestingPlatform\w*)\b[^<]*|<Compile\s[^<>]*Remove="[^"]*Test[^<]*|<Target\s[^<>]*VSTest[^<]*/gi,
    );
    // A new test project must be able to say that it is one.
    const narrowing = settings?.map(squeeze).filter((setting) => !/^<IsTestProject> ?true$/i.test(setting)) ?? [];
    return narrowing.length > 0 ? { test: narrowing } : {};
  },
  bears: (_, { reach }) => reach.mayRun(/dotnet|msbuild/),
};

const CTEST_COMMAND =
  /\b(add_test|set_tests_properties|set_property(?=\s*\(\s*TEST\b)|enable_testing|\w+_(?:discover|add)_tests)\s*\(([^()]*)\)/gi;

export const cmakeLists: Manifest = {
  files: ['CMakeLists.txt'],
  sealed: 'the commands and properties of the tests that were there',
  startsPackage: true,
  read(text, { first }) {
    const old = new Set(testCommandsIn(first).map(({ tests: [name] }) => name));
    const commands = testCommandsIn(text);
    const added = new Set(commands.flatMap(({ isSetting, tests: [name] }) => (isSetting || old.has(name) ? [] : name)));
    const found = new Map<string, string>();
    // A new test, with its properties, narrows nothing.
    for (const { tests, call } of commands.filter(({ tests }) => !tests.every((name) => added.has(name)))) {
      const key = tests.join(' ');
      found.set(key, `${found.get(key) ?? ''}${call}\n`);
    }
    return Object.fromEntries(found);
  },
  bears: (_, { reach }) => reach.mayRun(/ctest|cmake/),
};

/** The calls that add a test or set its properties, each with the tests that it is about. */
function testCommandsIn(text: string): { isSetting: boolean; tests: string[]; call: string }[] {
  return [...text.replace(/(^|\s)#.*/g, '').matchAll(CTEST_COMMAND)].map(([call, command = '', args = '']) => {
    const words = squeeze(args)
      .replace(/^(NAME|TEST|TARGET) /, '')
      .replace(/ (APPEND )?PROPERT.*/, '')
      .split(' ');
    const isSetting = /^set_/i.test(command);
    return { isSetting, tests: isSetting ? words : [words[0] || command], call: squeeze(call) };
  });
}

export const cmakePresets: Manifest = {
  files: ['CMake{,User}Presets.json'],
  sealed: '`testPresets`',
  read: (text) => pick(parseJson(text), ['testPresets']),
  bears: (_, { reach }) => /--preset/.test(reach.text) || !reach.isComplete,
};
