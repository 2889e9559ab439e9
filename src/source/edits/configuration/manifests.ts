import { asObject, isObject, type JsonObject, tryParse } from '../../../text/json.ts';
import { differingKeys, type Settings, settingsOf } from './settings.ts';
import { toolOfKey } from './tools.ts';

/** Tables that hold the settings of several tools, as in `[tool.ruff]` and `[workspace.lints]`. */
const SHARED_TABLE = /^(tool|workspace)$/;
/** Captures `tool.ruff` in `[tool.ruff]`. */
const SECTION_HEADER = /^\[+([^\]\n]*)/;

/** Only the settings that belong to a tool. */
export function toolSettings(settings: Settings): Settings {
  return new Map([...settings].filter(([key]) => toolOfKey(key)));
}

/** The text of a shared manifest after the change, with the settings of tools as they were before it. */
export async function withOldToolSettings(path: string, before: string, after: string): Promise<string> {
  if (path.endsWith('.json')) return mergeJson(before, after);
  if (path.endsWith('.toml')) return mergeToml(path, before, after);
  return mergeSections(before, after);
}

function mergeJson(before: string, after: string): string {
  const merged = mergeKeys(asObject(tryParse(before)), asObject(tryParse(after)));
  const indent = /^[ \t]+/m.exec(after)?.[0] ?? 2;
  return `${JSON.stringify(merged, null, indent)}\n`;
}

/** Merging by sections keeps the comments, but misses a key in another section, such as `ruff.ignore` in `[tool]`. */
async function mergeToml(path: string, before: string, after: string): Promise<string> {
  const { parse, stringify } = await import('smol-toml');
  const bySections = mergeSections(before, after);
  const byKeys = stringify(mergeKeys(parse(before), parse(after)));
  const settingsBySections = await settingsOf(path, bySections);
  const settingsByKeys = await settingsOf(path, byKeys);
  if (!settingsBySections || !settingsByKeys) return byKeys;
  const bothAgree = differingKeys(settingsBySections, settingsByKeys).length === 0;
  return bothAgree ? bySections : byKeys;
}

/** Takes the keys of tools from `before`, and all other keys from `after`. */
function mergeKeys(before: JsonObject, after: JsonObject, prefix = ''): JsonObject {
  function mergedValue(key: string): unknown {
    if (toolOfKey(prefix + key)) return before[key];
    const isSharedTable = prefix === '' && SHARED_TABLE.test(key);
    if (!isSharedTable) return after[key];
    if (!isObject(after[key] ?? before[key])) return after[key];
    return mergeKeys(asObject(before[key]), asObject(after[key]), `${key}.`);
  }
  const keys = new Set([...Object.keys(after), ...Object.keys(before)]);
  const entries = [...keys].map((key): [string, unknown] => [key, mergedValue(key)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Takes the sections of tools from `before`, and all other sections from `after`, as they are written. */
function mergeSections(before: string, after: string): string {
  const oldToolSections = sectionsOf(before).filter(isToolSection);
  const newSections = sectionsOf(after);
  const otherSections = newSections.filter((section) => !isToolSection(section));
  const firstToolSection = newSections.findIndex(isToolSection);
  const position = firstToolSection < 0 ? otherSections.length : firstToolSection;
  const merged = otherSections.toSpliced(position, 0, ...oldToolSections);
  return merged.map(withFinalNewline).join('');
}

function sectionsOf(text: string): string[] {
  return text.split(/^(?=\[)/m);
}

function isToolSection(section: string): boolean {
  const header = SECTION_HEADER.exec(section)?.[1] ?? '';
  return toolOfKey(header.replace(/["'\s]/g, '')) !== undefined;
}

function withFinalNewline(section: string): string {
  if (section === '') return section;
  return section.endsWith('\n') ? section : `${section}\n`;
}
