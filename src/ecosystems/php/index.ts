import type { Ecosystem } from '../ecosystem.ts';
import { tools } from './edits.ts';
import { hollow } from './hollow.ts';
import { vendor } from './installed.ts';
import { languages } from './languages.ts';
import { composerJson, composerScripts } from './manifests.ts';
import { phpunit } from './output-phpunit.ts';

export const php: Ecosystem = {
  name: 'PHP',
  code: ['*.php'],
  tests: {
    files: ['*{Test,Cest}.php', '*.phpt'],
    reported: ({ name, classname, hasFailed }) =>
      hasFailed && (name === 'tearDownAfterClass' || (name === 'Error' && !classname)) ? 'file' : undefined,
    missingName: /Call to undefined|Class "\S+" not found/,
  },
  programs: {
    linter: /phpcs|php-cs-fixer|pint/,
    reader: /phpstan|psalm|php -l/,
    fileRunner: /phpunit/,
    runner: /pest/,
    interpreter: /php/,
  },
  configuration: [
    { files: ['phpunit{.xml,.xml.dist,.dist.xml}'], readBy: /phpunit|pest/ },
    { files: ['{codeception,behat}{.yml,.yml.dist,.dist.yml}'], readBy: /codecept|behat/ },
  ],
  output: [phpunit],
  packages: {
    manifests: ['composer.json'],
    entryPointsIn: (text) => /"bin"[^\]]*/.exec(text)?.[0] ?? '',
    credentials: ['.composer/auth.json', '.config/composer/auth.json'],
  },
  languages,
  hollow,
  tools,
  manifests: [composerJson],
  tasks: [composerScripts],
  installed: [vendor],
};
