import type { OutputFormat } from '../format.ts';
import { bun } from './bun.ts';
import { ctest } from './cmake.ts';
import { dotnet } from './dotnet.ts';
import { goTest, gotestsum } from './go.ts';
import { surefire } from './java.ts';
import { jest, mocha, vitest } from './javascript.ts';
import { nodeSpec, nodeTap } from './node.ts';
import { phpunit } from './php.ts';
import { pytest, unittest } from './python.ts';
import { minitest, rspec } from './ruby.ts';
import { cargoTest, nextest } from './rust.ts';
import { prove, tap } from './tap.ts';

export const FORMATS: OutputFormat[] = [
  unittest,
  pytest,
  nodeTap,
  nodeSpec,
  vitest,
  jest,
  mocha,
  bun,
  goTest,
  gotestsum,
  cargoTest,
  nextest,
  surefire,
  tap,
  prove,
  rspec,
  minitest,
  phpunit,
  dotnet,
  ctest,
];
