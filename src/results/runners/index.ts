import type { Runner } from '../runner.ts';
import { goTest, gotestsum } from './go.ts';
import { surefire } from './java.ts';
import { jest, mocha, node, vitest } from './javascript.ts';
import { pytest, unittest } from './python.ts';
import { cargoTest, nextest } from './rust.ts';

export const RUNNERS: Runner[] = [
  unittest,
  pytest,
  node,
  vitest,
  jest,
  mocha,
  goTest,
  gotestsum,
  cargoTest,
  nextest,
  surefire,
];
