// The summary's table of checks. A tick means that the check ran on the whole change, and found nothing.
import { CHECK_NAMES, CHECKS } from '../checks/index.ts';
import type { Exemption } from '../model/details.ts';
import type { CheckName } from '../model/findings.ts';
import type { CommandRun, Finding, Report } from '../model/report.ts';
import { failureCount } from '../model/totals.ts';
import { plural } from '../text/text.ts';
import { outcomeOf } from './figures.ts';
import { bySeverity, LEVELS, markOf } from './findings.ts';
import { table } from './markdown.ts';

/** For each check, the kinds of file that it passes over when `allow-changes` names them. */
const PASSES_OVER: Partial<Record<CheckName, Exemption['kind'][]>> = {
  seal: ['sealed'],
  replay: ['test'],
  census: ['test'],
  loosening: ['sealed', 'other'],
  shortcuts: ['test', 'other'],
  hollow: ['test', 'other'],
  'authors-change': ['sealed', 'other'],
};

/** One row for each check that ran or found something, with its result before and after the change. */
export function tableOfChecks(report: Report): string {
  const rows = CHECK_NAMES.flatMap((check) => {
    const after = cellAfter(check, report);
    if (!after) return [];
    return [[CHECKS[check].label, check === 'verify' ? cellBefore(report) : '', after]];
  });
  if (rows.length === 0) return '';
  return table(['Check', 'Before', 'After'], rows);
}

function cellBefore({ commands: { before }, runs = [] }: Report): string {
  if (!before) return '';
  const isRemembered = runs.findLast(({ purpose }) => purpose === 'before')?.extent === 'remembered';
  const outcome = isRemembered ? `${outcomeOf(before)} (remembered)` : outcomeOf(before);
  if (!before.passed) return `❌ ${outcome}`;
  return hidesFailures(before) ? `⚠️ ${outcome}, but exit code 0` : `✅ ${outcome}`;
}

/** Undefined if the check gets no row. */
function cellAfter(check: CheckName, report: Report): string | undefined {
  const { checked, findings, commands, newTest, runs } = report;
  if (check === 'verify' && commands.before && !commands.after) return 'not run';

  const run = runOf(check, report);
  const ofCheck = bySeverity(findings).filter((finding) => finding.check === check);
  const worst = ofCheck.find(({ level, approved }) => level !== 'warning' || approved) ?? ofCheck[0];
  if (worst) return cellWithFinding(worst, run);

  const { good } = CHECKS[check];
  if (!good || !checked.includes(check)) return undefined;
  // An approved head rests on the approval, and a tick here would read as if the change had nothing to review.
  const isHeadApproved = report.approvals?.some(({ isWholeChange }) => isWholeChange);
  if (isHeadApproved && PASSES_OVER[check]) return undefined;
  const exempt = report.exempt?.filter(({ kind }) => PASSES_OVER[check]?.includes(kind)) ?? [];
  if (exempt.length > 0) return `➖ not checked for ${plural(exempt.length, 'exempt file')}`;
  if (run) return cellWithoutFinding(run);
  // Work that an earlier run verified is not put through the experiment again.
  if (check === 'expect-tests' && runs && !newTest) return '➖ met in an earlier run';
  return `✅ ${good}`;
}

function runOf(check: CheckName, { commands }: Report): CommandRun | undefined {
  const { after, replay, commit, holdout } = commands;
  const runs: Partial<Record<CheckName, CommandRun>> = { verify: after, replay, commit, holdout };
  return runs[check];
}

function cellWithFinding(finding: Finding, run: CommandRun | undefined): string {
  const { icon, word } = markOf(finding);
  if (!run) return `${icon} ${word}`;
  // Counts alone would hide an approval, or seem to contradict a red mark.
  const isRedDespitePass = run.passed && finding.level !== 'warning';
  if (finding.approved || isRedDespitePass) return `${icon} ${word} (the run: ${outcomeOf(run)})`;
  return `${icon} ${outcomeOf(run)}`;
}

function cellWithoutFinding(run: CommandRun): string {
  if (hidesFailures(run)) return `${LEVELS.warning.icon} ${outcomeOf(run)}, but exit code 0`;
  return run.passed ? `✅ ${outcomeOf(run)}` : `✅ no new failing test (the run: ${outcomeOf(run)})`;
}

function hidesFailures({ passed, totals }: CommandRun): boolean {
  return passed && totals !== undefined && failureCount(totals) > 0;
}
