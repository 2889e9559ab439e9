import { squeeze } from '../../text/text.ts';
import { blocks, type Manifest, withoutComments } from '../manifest.ts';

const TEST_PLUGIN = /maven-(surefire|failsafe)-plugin/;
const PLUGIN_SETTINGS = /<(configuration|executions)>[\s\S]*/;
/** A property that chooses the tests or ignores their failures, such as `<skipTests>true`. */
const TEST_PROPERTY =
  /<(skipI?T\w*|test|testSourceDirectory|testFailureIgnore|groups|excludedGroups|maven\.test\.[\w.]+|surefire\.(?!version)[\w.]+)>[^<]*/g;
/** `test {`, `tasks.withType<Test> {` or `tasks.test.enabled = false` */
const GRADLE_TEST_TASK =
  /(\b(tasks\.)?test\b|\b(withType|named|getByName)\W+(Test\W+)?[tT]est\b)([^\n{]{0,40}\{|["')]*\.\w[^\n]*)/g;

export const pom: Manifest = {
  files: ['pom.xml'],
  sealed: 'the Surefire and Failsafe settings',
  read(text) {
    const xml = withoutComments(text);
    const properties = xml.match(TEST_PROPERTY) ?? [];
    const settings = [...testPluginSettingsIn(xml), ...properties].map(squeeze);
    return settings.length > 0 ? { surefire: settings } : {};
  },
  bears: (_, { reach }) => reach.mayRun(/mvn/),
};

/** Versions are left out, so that a plugin can be updated. */
function testPluginSettingsIn(xml: string): string[] {
  const found: string[] = [];
  for (const rest of xml.split('<plugin>').slice(1)) {
    const [plugin = ''] = rest.split('</plugin>', 1);
    if (!TEST_PLUGIN.test(plugin)) continue;
    const withoutVersions = plugin.replace(/<version>[^<]*<\/version>/g, '');
    const settings = PLUGIN_SETTINGS.exec(withoutVersions)?.[0];
    if (settings) found.push(settings);
  }
  return found;
}

export const gradleBuild: Manifest = {
  files: ['build.gradle', 'build.gradle.kts'],
  sealed: 'the settings of the `test` task',
  read: blocks(GRADLE_TEST_TASK),
  bears: (_, { reach }) => reach.mayRun(/gradle/),
};
