import { searcher } from '../../../ecosystems/index.ts';
import { readIni } from '../../../text/ini.ts';
import { isObject, tryParseLoosely } from '../../../text/json.ts';

/** A configuration as data: each dotted key with its values. A single value is a list of one. */
export type Settings = Map<string, string[]>;

const YAML_FILE = /\.ya?ml$|(eslint|prettier|stylelint)rc$/;
const INI_FILE = /\.(ini|cfg|flake8|editorconfig)$|(pylint|coverage)rc$/;

function parseIni(text: string): Record<string, string[]> {
  const entries = Object.entries(readIni(text));
  return Object.fromEntries(entries.map(([key, value]) => [key, splitList(value)]));
}

function splitList(value: string): string[] {
  return value.split(/\s*[,\n]\s*/).filter(Boolean);
}

async function parse(path: string, text: string): Promise<unknown> {
  if (/\.(toml|conf)$/.test(path)) {
    const toml = await import('smol-toml');
    return toml.parse(text);
  }
  const isJson = /\.jsonc?$/.test(path) || /^\s*\{/.test(text);
  if (isJson) return tryParseLoosely(text);
  if (YAML_FILE.test(path)) {
    const yaml = await import('yaml');
    return yaml.parse(text, { logLevel: 'error' }) ?? {};
  }
  if (INI_FILE.test(path)) return parseIni(text);
  return undefined;
}

function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Adds a value to `settings`. The values inside an object get dotted keys. */
function addSetting(settings: Settings, key: string, value: unknown): void {
  if (!isObject(value)) {
    const values = Array.isArray(value) ? value : [value];
    settings.set(key, values.map(asText));
    return;
  }
  const prefix = key ? `${key}.` : '';
  for (const [name, inner] of Object.entries(value)) addSetting(settings, prefix + name, inner);
}

/** Undefined for configuration that is code, or that does not parse. */
export async function settingsOf(path: string, text: string): Promise<Settings | undefined> {
  const data = await parse(path, text).catch(() => undefined);
  if (!isObject(data)) return undefined;
  const settings: Settings = new Map();
  addSetting(settings, '', data);
  return settings;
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
const STRICTEST_LEVEL = /^(error|deny|forbid)$/;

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

/** The hooks of pre-commit without their versions, since a new version is only an update of a dependency. */
function hooksOf(repos: string[] = []): string {
  return repos.join().replace(/"rev":"[^"]*"/g, '');
}

/**
 * Whether the change to one key plainly leaves every check as strict as it was.
 * Setting `strict` to true does. Adding a rule to `ignore` does not.
 */
export function keepsStrict(key: string, before: string[] | undefined, after: string[] | undefined): boolean {
  const name = key.slice(key.lastIndexOf('.') + 1);
  const value = after?.join().toLowerCase();
  if (name === '$schema') return true;
  if (isNeutral(name)) return true;
  if (key === 'repos') return hooksOf(before) === hooksOf(after);
  const turnsCheckOn = /^(strict|Enabled$)/.test(name) || isStrictWhenOn(name);
  if (turnsCheckOn) return value === 'true';
  if (isStrictWhenOff(name)) return value === undefined || value === 'false';
  if (LIST_OF_EXCEPTIONS.test(name)) return addsNoException(before, after);
  if (LIST_OF_RULES.test(name)) return dropsNoRule(name, before, after);
  if (/^fail[-_]under$/.test(name)) return Number(value) >= Number(before ?? 0);
  return STRICTEST_LEVEL.test(value ?? '');
}
