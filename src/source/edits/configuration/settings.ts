import { searcher } from '../../../ecosystems/index.ts';
import { readIni } from '../../../text/ini.ts';
import { isObject, tryParseLoosely } from '../../../text/json.ts';

/** A configuration as data: each dotted key with its values. A single value is a list of one. */
export type Settings = Map<string, string[]>;

function parseIni(text: string): Record<string, string[]> {
  return Object.fromEntries(
    Object.entries(readIni(text)).map(([key, value]) => [key, value.split(/\s*[,\n]\s*/).filter(Boolean)]),
  );
}

async function parse(path: string, text: string): Promise<unknown> {
  if (/\.(toml|conf)$/.test(path)) return (await import('smol-toml')).parse(text);
  if (/\.jsonc?$/.test(path) || /^\s*\{/.test(text)) return tryParseLoosely(text);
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
  const data = await parse(path, text).catch(() => undefined);
  return isObject(data) ? flatten(data, '', new Map()) : undefined;
}

export function differingKeys(one: Settings, other: Settings): string[] {
  const keys = new Set([...one.keys(), ...other.keys()]);
  return [...keys].filter((key) => JSON.stringify(one.get(key)) !== JSON.stringify(other.get(key)));
}

const isStrictWhenOn = searcher(({ tools }) => tools?.settings?.strictWhenOn);
const isStrictWhenOff = searcher(({ tools }) => tools?.settings?.strictWhenOff);
const isNeutral = searcher(({ tools }) => tools?.settings?.neutral);
const LIST_OF_EXCEPTIONS = /^(extend[-_])?(ignores?|ignorePatterns|exclude|disable|omit)$/i;
const LIST_OF_RULES = /^(extend[-_])?(select|enable)$/;

function addsNoException(before: string[] | undefined, after: string[] = []): boolean {
  // A new list replaces the tool's default, which may have been stricter.
  if (before === undefined) return false;
  return after.every((exception) => before.includes(exception));
}

function dropsNoRule(name: string, before: string[] | undefined, after: string[] | undefined): boolean {
  if (after === undefined) return false;
  // A new `select` replaces the tool's default rules, while a new `extend-select` only adds to them.
  if (before === undefined) return name.startsWith('extend');
  return before.every((rule) => after.includes(rule));
}

/** Whether the change to one key plainly leaves every check as strict as it was. */
export function keepsStrict(key: string, before: string[] | undefined, after: string[] | undefined): boolean {
  const name = key.slice(key.lastIndexOf('.') + 1);
  const value = after?.join().toLowerCase();
  if (name === '$schema' || isNeutral(name)) return true;
  // pre-commit's hooks at other versions are an update of dependencies.
  const hooksOf = (repos: string[] = []): string => repos.join().replace(/"rev":"[^"]*"/g, '');
  if (key === 'repos') return hooksOf(before) === hooksOf(after);
  if (/^(strict|Enabled$)/.test(name) || isStrictWhenOn(name)) return value === 'true';
  if (isStrictWhenOff(name)) return value === undefined || value === 'false';
  if (LIST_OF_EXCEPTIONS.test(name)) return addsNoException(before, after);
  if (LIST_OF_RULES.test(name)) return dropsNoRule(name, before, after);
  if (/^fail[-_]under$/.test(name)) return Number(value) >= Number(before ?? 0);
  return /^(error|deny|forbid)$/.test(value ?? '');
}
