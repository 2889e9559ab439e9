import type { Ecosystem } from '../ecosystem.ts';
import { tools } from './edits.ts';
import { hollow } from './hollow.ts';
import { languages } from './languages.ts';
import { gradleBuild, pom } from './manifests.ts';
import { gradle } from './output-gradle.ts';
import { surefire } from './output-surefire.ts';

export const jvm: Ecosystem = {
  name: 'JVM',
  code: ['*.{java,kt,kts,scala}'],
  tests: {
    folders: ['**/src/{it,*Test,testFixtures}'],
    compiled: ['*.{java,kt,scala}'],
    // It leaves out the modules after one that fails.
    stopsAtFailure: /\bgradlew?\s(?!.*--continue)/,
  },
  programs: { linter: /ktlint/, reader: /javac|kotlinc/, interpreter: /java/ },
  configuration: [
    {
      files: ['**/.mvn/{maven.config,jvm.config,extensions.xml}', 'junit-platform.properties', 'testng.xml'],
      readBy: /mvn|gradle/,
    },
  ],
  output: [surefire, gradle],
  packages: {
    manifests: ['pom.xml', 'build.gradle', 'build.gradle.kts'],
    dependencyLists: ['*.versions.toml', 'gradle.properties', 'settings.gradle{,.kts}', 'build.sbt'],
    credentials: ['.m2/settings.xml', '.m2/settings-security.xml', '.gradle/gradle.properties'],
  },
  byproducts: { cacheFolders: ['.gradle'], binaries: ['*.{class,jar}'], compiledCopies: ['*.class'] },
  coverage: {
    files: ['pom.xml', 'build.gradle{,.kts}'],
    limit: /jacoco/i,
    missed: /rule violated|coverage checks have not been met/i,
  },
  languages,
  hollow,
  tools,
  manifests: [pom, gradleBuild],
};
