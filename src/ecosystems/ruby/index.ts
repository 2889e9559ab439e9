import type { Ecosystem } from '../ecosystem.ts';
import { tools } from './edits.ts';
import { hollow } from './hollow.ts';
import { bundle } from './installed.ts';
import { languages } from './languages.ts';
import { minitest } from './output-minitest.ts';
import { rspec } from './output-rspec.ts';

export const ruby: Ecosystem = {
  name: 'Ruby',
  code: ['*.rb'],
  tests: {
    files: ['{test_*,*_test,*_spec}.rb', '*.feature', '**/features/{step_definitions,support}/**/*.rb'],
    missingName: /undefined (local variable or )?method|uninitialized constant/,
    stopsAtFailure: /\s--next-failure\b/,
  },
  programs: {
    linter: /rubocop|standardrb/,
    reader: /ruby -w?c/,
    fileRunner: /rspec/,
    other: /bundle install/,
    launcher: /bundle exec/,
    interpreter: /ruby/,
  },
  configuration: [
    { files: ['.rspec{,-local}'], readBy: /rspec/ },
    { files: ['cucumber.{yml,yaml}'], readBy: /cucumber/ },
  ],
  output: [rspec, minitest],
  packages: {
    manifests: ['*.gemspec'],
    dependencyLists: ['Gemfile', 'gems.rb', '*.gemfile'],
    credentials: ['.gem/credentials', '.local/share/gem/credentials'],
  },
  coverage: {
    files: ['.simplecov', '{spec,test}_helper.rb'],
    limit: /minimum_coverage/,
    missed: /below the expected minimum coverage/i,
  },
  languages,
  hollow,
  tools,
  tasks: [{ files: ['Rakefile'], runBy: /rake/ }],
  installed: [bundle],
};
