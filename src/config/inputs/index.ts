import { CHECKS } from './checks.ts';
import { CLAUDE_CODE } from './claude-code.ts';
import { CONTAINMENT } from './containment.ts';
import { FEDERATION } from './federation.ts';
import type { Input, Parsed } from './input.ts';
import { LIMITS } from './limits.ts';
import { POLICY } from './policy.ts';
import { REPORTING } from './reporting.ts';
import { TASK } from './task.ts';

/** The source of `action.yml`, the command's flags and the reference docs. */
export const INPUT_GROUPS = {
  Task: TASK,
  Checks: CHECKS,
  Limits: LIMITS,
  Policy: POLICY,
  Containment: CONTAINMENT,
  'Claude Code': { ...CLAUDE_CODE, ...FEDERATION },
  Reporting: REPORTING,
};

/** Turns `A | B` into `A & B`, so that the groups above become one table that keeps the type of each input. */
type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type Table = Merged<(typeof INPUT_GROUPS)[keyof typeof INPUT_GROUPS]>;

export type InputName = keyof Table;
export type Inputs = Parsed<Table>;
/** Values as they arrived, by name. Unknown names are kept, so that a misspelling can be refused. */
export type RawInputs = Record<string, string | undefined>;

export const INPUTS: Record<InputName, Input> = Object.assign({}, ...Object.values(INPUT_GROUPS));
export const INPUT_NAMES = Object.keys(INPUTS) as InputName[];
