import { quote } from '../../text/text.ts';
import { hosts } from '../hosts.ts';
import * as is from '../values.ts';
import { input } from './input.ts';

const paths: is.Parser<string[]> = (value) =>
  is.list(value).map((line) => {
    const path = line.replace(/^\$(HOME|\{HOME\})(?=\/|$)/, '~');
    if (!/[*$]|^- |^["']|^~[^/]|,\s/.test(path)) return path;
    throw new Error(`Write ${quote(line)} as one plain path a line. Only \`~\` is expanded.`);
  });

const names: is.Parser<string[]> = (value) =>
  is.list(value.replaceAll(',', '\n')).map((name) => {
    if (/^[a-z_][\w.-]*$/i.test(name)) return name;
    throw new Error('Give the names of variables, one a line, and set their values in `env`.');
  });

// biome-ignore format: one input a line reads as a table
export const CONTAINMENT = {
  sandbox: input(is.flag, "Run Claude Code, `verify` and `holdout` in a sandbox, with no network, none of the job's secrets, and only the workspace to change.", { default: 'false' }),
  'allow-hosts': input(hosts, 'What the sandbox may reach: `host`, `host:PORT`, `*.domain` or `localhost:PORT`.', { list: true }),
  'allow-writes': input(paths, 'More folders or files that the sandbox may change.', { list: true }),
  'allow-env': input(names, 'Variables that the sandbox may see although they count as secrets.', { list: true }),
};
