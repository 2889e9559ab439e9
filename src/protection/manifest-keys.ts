import { asObject, asObjects, type JsonObject } from '../text/json.ts';
import { squeeze } from '../text/text.ts';

export interface Usage {
  /** What the manifest held at the start. */
  first: string;
  /** The package scripts that `verify` runs. */
  scripts: ReadonlySet<string>;
}

/** Picks the test-related part of a manifest. Absent keys are left out, so that no manifest equals one without any. */
export type Reader = (text: string, usage: Usage) => JsonObject | Promise<JsonObject>;

const pick = (from: JsonObject, names: Iterable<string>, prefix = ''): JsonObject =>
  Object.fromEntries([...names].flatMap((name) => (Object.hasOwn(from, name) ? [[prefix + name, from[name]]] : [])));

const parseJson = (text: string): JsonObject => asObject(JSON.parse(text || '{}'));
const parseToml = async (text: string): Promise<JsonObject> => (await import('smol-toml')).parse(text);

export const packageJson: Reader = (text, { first, scripts }) => {
  const old = asObject(parseJson(first).scripts);
  const names = new Set(['test', ...scripts, ...Object.keys(old).filter((name) => /^test[:-]/.test(name))]);
  for (const name of names) {
    const around = [`pre${name}`, name, `post${name}`].map((each) => String(old[each] ?? '')).join('\n');
    const called = around.matchAll(/\b(?:npm|pnpm|yarn|bun|run-s|run-p|npm-run-all)\b([^;&|\n]*)/g);
    for (const [, words = ''] of called)
      for (const word of words.split(/[\s"']+/)) if (Object.hasOwn(old, word)) names.add(word);
  }
  const manifest = parseJson(text);
  const withHooks = [...names].flatMap((name) => [`pre${name}`, name, `post${name}`]);
  return {
    ...pick(asObject(manifest.scripts), withHooks, 'scripts.'),
    ...pick(manifest, ['jest', 'mocha', 'ava', 'c8', 'nyc']),
  };
};

export const pyproject: Reader = async (text) => {
  const { tool, project } = await parseToml(text);
  return {
    ...pick(asObject(tool), ['pytest', 'coverage', 'tox'], 'tool.'),
    ...pick(asObject(asObject(project)['entry-points']), ['pytest11'], 'project.entry-points.'),
  };
};

export const cargo: Reader = async (text) => {
  const manifest = await parseToml(text);
  const switches = ['test', 'doctest', 'harness'];
  return Object.assign(
    pick(manifest, ['test']),
    pick(asObject(manifest.package), ['autotests'], 'package.'),
    pick(asObject(manifest.profile), ['test'], 'profile.'),
    pick(asObject(manifest.lib), switches, 'lib.'),
    ...asObjects(manifest.bin).map((bin) => pick(bin, switches, `bin.${bin.name}.`)),
  );
};

export const ini: Reader = (text) => {
  const found: Record<string, string> = {};
  let section = '';
  let key = '';
  for (const line of text.split(/\r?\n/)) {
    if (/^\s*([#;]|$)/.test(line)) continue;
    const header = /^\[([^\]]+)\]/.exec(line)?.[1];
    section = header ?? section;
    if (/^\S/.test(line)) key = header ? '' : (line.split(/[=:]/, 1)[0]?.trim() ?? '');
    const isTox = section.startsWith('testenv') && /^(commands|set_?env|ignore_)/.test(key);
    if (isTox || /^((tool:)?pytest$|coverage:)/.test(section))
      found[section] = `${found[section] ?? ''}${squeeze(line)}\n`;
  }
  return found;
};

export const pom: Reader = (text) => {
  const xml = text.replace(/<!--[\s\S]*?(-->|$)/g, '');
  const plugins = xml
    .split('<plugin>')
    .slice(1)
    .map((rest) => rest.split('</plugin>', 1)[0] ?? '')
    .filter((plugin) => /maven-(surefire|failsafe)-plugin/.test(plugin))
    .flatMap(
      (plugin) =>
        /<(configuration|executions)>[\s\S]*/.exec(plugin.replace(/<version>[^<]*<\/version>/g, ''))?.[0] ?? [],
    );
  const properties = xml.match(
    /<(skipI?T\w*|test|testSourceDirectory|testFailureIgnore|groups|excludedGroups|maven\.test\.[\w.]+|surefire\.(?!version)[\w.]+)>[^<]*/g,
  );
  const all = [...plugins, ...(properties ?? [])].map(squeeze);
  return all.length > 0 ? { surefire: all } : {};
};

/** For configuration that is code: each match of `start`, to the brace that closes it if it opens one. */
export function blocks(start: RegExp): Reader {
  return (text) => {
    const found: string[] = [];
    let end = 0;
    for (const { index, 0: opening } of text.matchAll(start)) {
      if (index < end) continue;
      end = index + opening.length;
      for (let depth = Number(opening.endsWith('{')); depth > 0 && end < text.length; end++)
        depth += Number(text[end] === '{') - Number(text[end] === '}');
      found.push(squeeze(text.slice(index, end)));
    }
    return found.length > 0 ? { test: found } : {};
  };
}
