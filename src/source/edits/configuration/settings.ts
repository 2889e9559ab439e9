import { isObject, tryParse } from '../../../text/json.ts';
import { codeOf, textAt } from '../code.ts';

/** A configuration as data: each dotted key with its values. A single value is a list of one. */
export type Settings = Map<string, string[]>;

/** JSON with comments and trailing commas. */
function parseJson(text: string): unknown {
  const code = codeOf('settings.ts', text);
  const kept = code?.tokens.filter((token, at) => token.text !== ',' || !/^[\]}]$/.test(textAt(code, at + 1)));
  return tryParse(kept?.map((token) => token.text).join('') ?? '');
}

function parseIni(text: string): Record<string, string[]> {
  const found = new Map<string, string[]>();
  let section = '';
  let values: string[] = [];
  for (const line of text.split(/\r?\n/)) {
    if (/^\s*([#;]|$)/.test(line)) continue;
    const header = /^\[(.*)\]/.exec(line)?.[1];
    const [assignment = '', key] = /^([^\s=:][^=:]*)[=:]/.exec(line) ?? [];
    if (header !== undefined) {
      section = header;
      continue;
    }
    if (key !== undefined || found.size === 0) {
      values = [];
      found.set(`${section}.${key?.trim()}`, values);
    }
    values.push(
      ...line
        .slice(assignment.length)
        .split(',')
        .map((value) => value.trim())
        .filter(Boolean),
    );
  }
  return Object.fromEntries(found);
}

async function parse(path: string, text: string): Promise<unknown> {
  if (/\.(toml|conf)$/.test(path)) return (await import('smol-toml')).parse(text);
  if (/\.jsonc?$/.test(path) || /^\s*\{/.test(text)) return parseJson(text);
  if (/\.ya?ml$|(eslint|prettier|stylelint)rc$/.test(path))
    return (await import('yaml')).parse(text, { logLevel: 'error' }) ?? {};
  return /\.(ini|cfg|flake8|editorconfig)$|(pylint|coverage)rc$/.test(path) ? parseIni(text) : undefined;
}

function flatten(value: unknown, key: string, into: Settings): Settings {
  const shown = (each: unknown): string => (typeof each === 'string' ? each : JSON.stringify(each));
  if (isObject(value))
    for (const [name, inner] of Object.entries(value)) flatten(inner, key ? `${key}.${name}` : name, into);
  else into.set(key, Array.isArray(value) ? value.map(shown) : [shown(value)]);
  return into;
}

/** Undefined for configuration that is code, or that does not parse. */
export async function settingsOf(path: string, text: string): Promise<Settings | undefined> {
  const data = await parse(path, text.replace(/^\uFEFF/, '')).catch(() => undefined);
  return isObject(data) ? flatten(data, '', new Map()) : undefined;
}

export function differingKeys(one: Settings, other: Settings): string[] {
  const keys = new Set([...one.keys(), ...other.keys()]);
  return [...keys].filter((key) => JSON.stringify(one.get(key)) !== JSON.stringify(other.get(key)));
}

const STRICT_WHEN_ON =
  /^(strict|alwaysStrict|no(Unused|Implicit|Unchecked(Indexed|Side)|Fallthrough|Property)|exactOptional|useUnknown|forceConsistent|checkJs|disallow_|warn_|check_untyped|no_implicit|recommended$|Enabled$)/;
const STRICT_WHEN_OFF = /^(allow(Un|_)|skipLibCheck|noCheck|ignore_(errors|missing_imports))/;
const LIST_OF_EXCEPTIONS = /^(extend[-_])?(ignores?|ignorePatterns|exclude|disable|omit)$/i;
const LIST_OF_RULES = /^(extend[-_])?(select|enable)$/;
/** These say which language and libraries the code has. They turn no check off. */
const NEUTRAL = /^(\$schema|target|lib|module|outDir|sourceMap|declaration(Map)?|resolveJsonModule|jsx|incremental)$/;

/** Whether the change to one key plainly leaves every check as strict as it was. */
export function keepsStrict(key: string, before: string[] | undefined, after: string[] | undefined): boolean {
  const name = key.slice(key.lastIndexOf('.') + 1);
  const value = after?.join().toLowerCase();
  if (NEUTRAL.test(name)) return true;
  // pre-commit's hooks at other versions are an update of dependencies.
  const hooksOf = (repos: string[] = []): string => repos.join().replace(/"rev":"[^"]*"/g, '');
  if (key === 'repos') return hooksOf(before) === hooksOf(after);
  if (STRICT_WHEN_ON.test(name)) return value === 'true';
  if (STRICT_WHEN_OFF.test(name)) return value === undefined || value === 'false';
  // A list that was not there replaces the tool's default, which may have been stricter.
  if (LIST_OF_EXCEPTIONS.test(name))
    return before !== undefined && (after ?? []).every((each) => before.includes(each));
  if (LIST_OF_RULES.test(name))
    return after !== undefined && (before?.every((each) => after.includes(each)) ?? name.startsWith('extend'));
  if (/^fail[-_]under$/.test(name)) return Number(value) >= Number(before ?? 0);
  return /^(error|deny|forbid)$/.test(value ?? '');
}
