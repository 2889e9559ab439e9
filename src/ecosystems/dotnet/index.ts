import type { Ecosystem } from '../ecosystem.ts';
import { tools } from './edits.ts';
import { hollow } from './hollow.ts';
import { languages } from './languages.ts';
import { msbuild } from './manifests.ts';
import { dotnetTest } from './output-dotnet-test.ts';

export const dotnet: Ecosystem = {
  name: '.NET',
  code: ['*.{cs,fs,vb}'],
  tests: {
    folders: ['*.{Test,Specs}', '*Tests', '*.Tests.*'],
    files: ['*{Test,Tests}.{cs,fs,vb}'],
    listedIn: ['*.{sln,slnx}'],
    compiled: ['*.{cs,fs,vb}'],
  },
  programs: { linter: /dotnet format/, reader: /dotnet (build|restore)/, runner: /dotnet test/ },
  configuration: [{ files: ['*.runsettings', '{xunit.runner,testconfig}.json'], readBy: /dotnet/ }],
  output: [dotnetTest],
  packages: {
    manifests: ['*.{cs,fs,vb}proj'],
    lockfiles: ['packages.lock.json'],
    dependencyLists: ['Directory.{Packages,Build}.props', 'packages.config', 'paket.dependencies'],
    credentials: ['.nuget/NuGet/NuGet.Config'],
  },
  byproducts: { binaries: ['*.dll'], compiledCopies: ['*.{dll,exe}'] },
  languages,
  hollow,
  tools,
  manifests: [msbuild],
};
