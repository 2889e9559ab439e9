// The manifests that hold scripts, and the settings of the package managers that run them.
import { readIni } from '../../text/ini.ts';
import { asObject, tryParseLoosely } from '../../text/json.ts';
import { blocks, type Manifest, parseJson, parseToml, parseYaml, pick, sealedTasks, taskBears } from '../manifest.ts';
import { PACKAGE_MANAGER } from './tasks.ts';

/** Settings that only say what is installed, from where, or what is published. Any other setting may affect scripts. */
const INSTALL_SETTING =
  /^(@.*|\/\/.*|save.*|registry|audit.*|fund|package-?lock|lockfile.*|shrinkwrap|engine-?strict|min(imum)?-?release-?age.*|(legacy|strict)-?peer-?dep\w+|auto-?install-?peers|prefer-?(offline|online|dedupe|frozen-?lockfile)|(public-?|shamefully-?)?hoist.*|resolution-?mode|fetch-.*|always-?auth|access|provenance|tag.*|(git-tag-version|sign-git-\w+|message)|init-.*|update-?notifier|progress|color|loglevel|npm(registry|scopes|auth|publish|minimal).*|enable(telemetry|globalcache)|compressionlevel|defaultsemverrangeprefix)$/i;
const RUNS_PACKAGE_MANAGER = new RegExp(`\\b(${PACKAGE_MANAGER.source}|(np|pnp|bun)x)\\b`);
const PNPM_SCRIPT_SETTINGS = ['scriptShell', 'shellEmulator', 'nodeOptions', 'enablePrePostScripts', 'bail', 'filter'];

const packageJson: Manifest = {
  files: ['package.json'],
  sealed: 'the scripts that `verify` runs, and `jest`, `mocha`, `ava` and `tap`',
  read(text, usage) {
    const manifest = parseJson(text);
    const config = usage.reach.text.includes('npm_package_config') ? ['config'] : [];
    return {
      ...sealedTasks(manifest, 'scripts', usage),
      ...pick(manifest, ['jest', 'mocha', 'ava', 'tap', ...config]),
    };
  },
  bears(key, usage) {
    if (key.startsWith('scripts.')) return taskBears(key, usage);
    return usage.reach.mayRun(new RegExp(key));
  },
};

const packageManagerSettings: Manifest = {
  files: ['.npmrc', '.yarnrc{,.yml}'],
  sealed: 'the keys that can affect a script',
  read(text, { path }) {
    if (path.endsWith('.yml')) return parseYaml(text);
    // Unlike in other INI files, an indented line does not continue the key above it.
    const unindented = text.replace(/^[ \t]+/gm, '');
    // `.yarnrc` has `key value` in place of `key=value`.
    return readIni(unindented.replace(/^([^\s=]+) +(?=[^\s=])/gm, '$1='));
  },
  bears: (key, { reach }) => reach.mayRun(RUNS_PACKAGE_MANAGER) && !INSTALL_SETTING.test(key),
};

const pnpmWorkspace: Manifest = {
  files: ['pnpm-workspace.yaml'],
  sealed: 'how scripts are run',
  read: async (text) => pick(await parseYaml(text), PNPM_SCRIPT_SETTINGS),
  bears: (_, { reach }) => reach.mayRun(/pnpm/),
};

const bunfig: Manifest = {
  files: ['bunfig.toml'],
  sealed: '`test`, `run` and `preload`',
  read: async (text) => pick(await parseToml(text), ['test', 'run', 'preload']),
  bears: (_, { reach }) => reach.mayRun(/\bbunx?\b/),
};

const viteConfig: Manifest = {
  files: ['vite.config.*'],
  sealed: 'the `test` block',
  read: blocks(/\btest["']?\s*:\s*\{/g),
  bears: (_, { reach }) => reach.mayRun(/vitest/),
};

/** A file of Turborepo, Nx or Deno, which has its tasks under `keys`. */
function taskGraph(files: string[], keys: string[]): Manifest {
  return {
    files,
    sealed: 'the tasks that `verify` runs',
    read(text, usage) {
      const manifest = asObject(tryParseLoosely(text));
      return Object.assign({}, ...keys.map((key) => sealedTasks(manifest, key, usage)));
    },
    bears: (key, usage) => usage.reach.mayRun(/\b(turbo|nx|deno)\b/) && taskBears(key, usage),
  };
}

export const manifests = [
  packageJson,
  viteConfig,
  packageManagerSettings,
  pnpmWorkspace,
  bunfig,
  taskGraph(['turbo.json{,c}', 'deno.json{,c}'], ['tasks', 'pipeline']),
  taskGraph(['nx.json', 'project.json'], ['targetDefaults', 'targets']),
];
