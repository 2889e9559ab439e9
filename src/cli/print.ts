import { type Account, inert, linesOf } from '../report/terminal.ts';
import { plain } from '../text/text.ts';

/** Prints lines safely. The command may be running in a job, whose runner would obey a workflow command in them. */
export function print(stream: NodeJS.WriteStream, lines: string[]): void {
  const safeLines = plain(lines.join('\n')).split('\n').map(inert);
  stream.write(`${safeLines.join('\n')}\n`);
}

export function printAccount(account: Account, json: boolean): void {
  if (!json) {
    print(process.stdout, linesOf(account));
    return;
  }
  // `\u0023` is `#` to a JSON parser, but not to a runner that looks for `##[command]`.
  const text = JSON.stringify(account, undefined, 2).replaceAll('##[', '#\\u0023[');
  process.stdout.write(`${text}\n`);
}
