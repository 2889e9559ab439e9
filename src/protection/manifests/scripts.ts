// The manifests that hold scripts, and the settings of the package managers that run them.
import { asObject, type JsonObject } from '../../text/json.ts';
import { firstTarget, statementsOf } from '../reach/makefile.ts';
import { blocks, keysByLine, type Manifest, parseJson, parseToml, pick, type Usage } from './manifest.ts';

export const PACKAGE_MANAGER = /\b(npm|npx|pnpm|pnpx|yarn|bun|bunx|run-s|run-p)\b/;
const TEST_SCRIPT = /^(pre|post)?test($|[:-])/;
/** Settings that only say what is installed, from where, or what is published. All others count as felt by scripts. */
const INSTALL_SETTING =
  /^(@.*|\/\/.*|save.*|registry|audit.*|fund|package-?lock|lockfile.*|shrinkwrap|engine-?strict|min(imum)?-?release-?age.*|(legacy|strict)-?peer-?dep\w+|auto-?install-?peers|prefer-?(offline|online|dedupe|frozen-?lockfile)|(public-?|shamefully-?)?hoist.*|resolution-?mode|fetch-.*|always-?auth|access|provenance|tag.*|(git-tag-version|sign-git-\w+|message)|init-.*|update-?notifier|progress|color|loglevel|npm(registry|scopes|auth|publish|minimal).*|enable(telemetry|globalcache)|compressionlevel|defaultsemverrangeprefix)$/i;
const PNPM_WORKSPACE_SCRIPT_SETTING = /^(scriptShell|shellEmulator|nodeOptions|enablePrePostScripts|bail|filter)$/;

function scriptsOf(manifest: JsonObject, { path, reach }: Usage): JsonObject {
  const scripts = asObject(manifest.scripts);
  const names = Object.keys(scripts).filter((name) => TEST_SCRIPT.test(name) || reach.runsScript(path, name));
  return pick(scripts, names, 'scripts.');
}

function scriptBears(key: string, { path, reach }: Usage): boolean {
  return !reach.isComplete || reach.runsScript(path, key.slice('scripts.'.length));
}

export const packageJson: Manifest = {
  files: ['package.json'],
  sealed: 'the scripts that `verify` runs, and `jest`, `mocha`, `ava` and `tap`',
  startsPackage: true,
  read(text, usage) {
    const manifest = parseJson(text);
    const config = usage.reach.text.includes('npm_package_config') ? ['config'] : [];
    return { ...scriptsOf(manifest, usage), ...pick(manifest, ['jest', 'mocha', 'ava', 'tap', ...config]) };
  },
  bears: (key, usage) => (key.startsWith('scripts.') ? scriptBears(key, usage) : usage.reach.mayRun(new RegExp(key))),
};

export const composerJson: Manifest = {
  files: ['composer.json'],
  sealed: 'the scripts that `verify` runs',
  startsPackage: true,
  read: (text, usage) => scriptsOf(parseJson(text), usage),
  bears: scriptBears,
};

export const packageManagerSettings: Manifest = {
  files: ['.npmrc', '.yarnrc{,.yml}'],
  sealed: 'the keys that a script can feel',
  // Only in YAML does an indented line belong to the key above it.
  read: (text, { path }) => keysByLine(path.endsWith('.yml') ? text : text.replace(/^[ \t]+/gm, '')),
  bears: (key, { reach }) => reach.mayRun(PACKAGE_MANAGER) && !INSTALL_SETTING.test(key),
};

export const pnpmWorkspace: Manifest = {
  files: ['pnpm-workspace.yaml'],
  sealed: 'how scripts are run',
  read(text) {
    const keys = Object.entries(keysByLine(text));
    return Object.fromEntries(keys.filter(([key]) => PNPM_WORKSPACE_SCRIPT_SETTING.test(key.replace(/["']/g, ''))));
  },
  bears: (_, { reach }) => reach.mayRun(/pnpm/),
};

export const bunfig: Manifest = {
  files: ['bunfig.toml'],
  sealed: '`test`, `run` and `preload`',
  read: async (text) => pick(await parseToml(text), ['test', 'run', 'preload']),
  bears: (_, { reach }) => reach.mayRun(/\bbunx?\b/),
};

export const viteConfig: Manifest = {
  files: ['vite.config.*'],
  sealed: 'the `test` block',
  read: blocks(/\btest["']?\s*:\s*\{/g),
  bears: (_, { reach }) => reach.mayRun(/vitest/),
};

const NOT_REACHED = ' (not reached)';

/** For the files that `make` reads when `verify` runs, whatever their names. */
export const makefile: Manifest = {
  files: [],
  sealed: 'the targets that `verify` reaches, and the variables that those read',
  read(text, { reach: { makeNames } }) {
    const statements = statementsOf(text);
    const found = new Map<string, string>();
    const order: string[] = [];
    for (const statement of statements) {
      const isReached = makeNames.has(statement);
      const key = (statement.names.join(' ') || statement.rest) + (isReached ? '' : NOT_REACHED);
      found.set(key, `${found.get(key) ?? ''}${statement.text}\n`);
      // `:=` takes the values that stand above it.
      if (isReached && statement.kind !== 'rule') order.push(key);
    }
    if (order.length > 1) found.set('the order of the variables', order.join('\n'));
    if (makeNames.usesFirstTarget) found.set('the first target', firstTarget(statements) ?? '');
    return Object.fromEntries(found);
  },
  bears: (key) => !key.endsWith(NOT_REACHED),
};
