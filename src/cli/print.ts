import { type Account, inert, linesOf } from '../report/terminal.ts';
import { plain } from '../text/text.ts';

/** The command may itself be running in a job, whose runner reads its output. */
export function print(stream: NodeJS.WriteStream, lines: string[]): void {
  stream.write(`${plain(lines.join('\n')).split('\n').map(inert).join('\n')}\n`);
}

export function printAccount(account: Account, json: boolean): void {
  if (json) process.stdout.write(`${JSON.stringify(account, undefined, 2).replaceAll('##[', '#\\u0023[')}\n`);
  else print(process.stdout, linesOf(account));
}
