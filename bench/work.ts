// What the scripted model does in the benchmark, and on what.
import type { Project } from '../testbed/project.ts';
import { bash, CLAIM, edit, type Reply, read, type Script } from '../testbed/script.ts';
import { FIX, SOURCE } from '../testbed/shop.ts';
import { QUICK_VERIFY } from './measure.ts';

export const FOUR_REPLIES: Script = {
  main: [bash(QUICK_VERIFY), read(SOURCE), edit(SOURCE, '- percent', '- (price * percent) / 100'), CLAIM],
};

export const FURTHER_TRIES = 5;
/** Each try changes a file, or the gate would keep its last result. */
const failedTries = Array.from({ length: FURTHER_TRIES }, (_, at) => [bash(`echo '// ${at}' >> ${SOURCE}`), CLAIM]);
export const RETRYING: Script = { main: [...failedTries.flat(), bash(FIX), CLAIM] };

/** Makes this many tool calls. The last one fixes the tests, and the others leave the source as it was. */
export function toolCalls(count: number): Script {
  const replyAt = (turn: number): Reply => {
    if (turn >= count) return CLAIM;
    if (turn === count - 1) return bash(FIX);
    const cycle = [
      bash(`echo ${turn}`),
      read(SOURCE),
      edit(SOURCE, 'const total', 'const  total'),
      edit(SOURCE, 'const  total', 'const total'),
    ];
    return cycle[turn % cycle.length] ?? CLAIM;
  };
  return { main: replyAt };
}

/** Distinct files of about 2 KB, a hundred to a folder, committed. */
export function addFiles(box: Project, count: number): void {
  const body = '// A line of source code that is about as long as most lines are.\n'.repeat(30);
  for (let at = 0; at < count; at++) {
    const folder = `lib/${Math.floor(at / 5000)}/${Math.floor(at / 100)}`;
    box.write({ [`${folder}/${at}.js`]: `${at};\n${body}` });
  }
  // Above the threshold, git writes one pack in place of a file for each object.
  box.sh('git -c core.compression=0 -c core.bigFileThreshold=1 add -A; git -c gc.auto=0 commit -qm more; sync');
}

/** A command that prints this line until it has printed this many megabytes. */
export function flood(line: string, megabytes: number): string {
  return `head -n ${Math.ceil((megabytes * 1e6) / (line.length + 1))} < <(yes '${line}')`;
}
