import { messageOf } from '../../text/text.ts';
import { allowedHost } from '../hosts.ts';
import * as is from '../values.ts';
import { input } from './input.ts';

/** YAML does not remove comments from a block of text. */
const COMMENT = /(^|\s)#.*/gm;
/** `$HOME` or `${HOME}` at the start of a path. */
const HOME_VARIABLE = /^\$(HOME|\{HOME\})(?=\/|$)/;
/** A glob, a variable, a YAML list item, quotes, `~user`, a list with commas, or a URL. */
const NOT_A_PLAIN_PATH = /[*$]|^- |^["']|^~[^/]|,\s|:\/\//;

/** A list that may have comments. An error gives the item's number, because its value may be a secret. */
function listOf<T>(parse: is.ValueParser<T>, separator: RegExp = /\n/): is.ValueParser<T[]> {
  return (value) => {
    const oneItemPerLine = value.replace(COMMENT, '$1').split(separator).join('\n');
    return is.list(oneItemPerLine).map((item, index) => {
      try {
        return parse(item);
      } catch (error) {
        throw new Error(`Fix item ${index + 1}. ${messageOf(error)}`);
      }
    });
  };
}

function plainPath(line: string): string {
  const path = line.replace(HOME_VARIABLE, '~');
  if (NOT_A_PLAIN_PATH.test(path)) throw new Error('Write one plain path a line. Only `~` is expanded.');
  return path;
}

function variableName(line: string): string {
  if (/^[a-z_][\w.-]*$/i.test(line)) return line;
  throw new Error('Give the names of variables, one a line, and set their values in `env`.');
}

export const CONTAINMENT = {
  sandbox: input(
    is.flag,
    "Run Claude Code, `verify` and `holdout` in a sandbox. They get no network and none of the job's secrets, and can change only the workspace.",
    { default: 'false' },
  ),
  'allow-hosts': input(
    listOf(allowedHost),
    'What the sandbox may reach: `host`, `host:PORT`, `*.domain` or `localhost:PORT`.',
    { list: true },
  ),
  'allow-writes': input(listOf(plainPath), 'More folders or files that the sandbox may change.', { list: true }),
  'allow-env': input(listOf(variableName, /,/), 'Variables that the sandbox may see although they count as secrets.', {
    list: true,
  }),
};
