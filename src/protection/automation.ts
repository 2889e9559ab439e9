// The files that control the job and Claude. They are sealed while Claude works.
// Under `check-against` they are not, since they have no effect on the checks.
import { join, relative, resolve } from 'node:path';
import { commandsOf } from '../ecosystems/commands.ts';
import { anyOf } from '../files/patterns.ts';
import { foldersOf, isFile, readSmall } from '../files/read.ts';
import { asObject, asObjects, asString, tryParse } from '../text/json.ts';

export const AUTOMATION = [
  '**/.github/{workflows,actions}/**',
  '.mcp.json',
  '**/.claude/{settings,settings.local}.json',
  '**/.claude/{CLAUDE,loop}.md',
  '**/.claude/{agents,commands,output-styles,plugins,rules,skills,workflows}/**',
  '**/.claude/**/*.{sh,bash,py,js,cjs,mjs,ts,rb}',
];

const isListed = anyOf(AUTOMATION);
const UNDER_CLAUDE = /(^|\/)\.claude\//;
/** What a hook or a skill writes beside its own code. */
const LOG = /(^|\/)\.claude\/(.*\/)?(logs?\/.*\.(txt|json)|[^/]*\.(log|jsonl)|([^/]*[-_.])?logs?\.(txt|json))$/s;
const SETTINGS_FILES = ['.claude/settings.json', '.claude/settings.local.json'];
/** Such as `$CLAUDE_PROJECT_DIR` and `${CLAUDE_PROJECT_DIR:-.}`. */
const PROJECT_FOLDER = /\$\{?CLAUDE_PROJECT_DIR(:-[^}]*)?\}?/g;
const MEMORY = /(^|\/)\.claude\/agent-memory(-local)?\//;

export function isAutomation(path: string): boolean {
  if (!/\.(claude|github|mcp)/.test(path)) return false;
  if (LOG.test(path) || MEMORY.test(path)) return false;
  // The second test finds a link that stands in the place of a folder such as `.claude`.
  return isListed(path) || isListed(`${path}/settings.json`);
}

/** A tracked file beside the hooks may control them. What the hooks write there themselves is not tracked. */
export function isHookData(path: string, tracked: ReadonlySet<string>): boolean {
  return /(^|\/)\.claude\/hooks(\/|$)/.test(path) && tracked.has(path) && !LOG.test(path);
}

/** Memory, a hook's log or a plugin's notes: neither configuration nor work. */
export function isClaudeState(path: string): boolean {
  return UNDER_CLAUDE.test(path) && !isAutomation(path);
}

/** The scripts that the project's hooks run, from the repository root. */
export function hookScripts(root: string, prefix: string): string[] {
  const cwd = join(root, prefix);
  const commands = ['', ...foldersOf(prefix)]
    .flatMap((folder) => SETTINGS_FILES.map((name) => join(root, folder, name)))
    .flatMap(hookCommandsIn);
  const scripts: string[] = [];
  for (const { kind, words } of commandsOf(commands.join('\n'))) {
    const [program = '', ...args] = words;
    const runsArgument = kind === 'shell' || kind === 'interpreter';
    const candidates = runsArgument ? args : [program];
    const script = candidates.map((word) => resolve(cwd, word)).find(isFile);
    if (script) scripts.push(relative(root, script));
  }
  return scripts;
}

/** The command of each hook in a settings file, with `.` in the place of the project's folder. */
function hookCommandsIn(settingsFile: string): string[] {
  const settings = asObject(tryParse(readSmall(settingsFile)));
  const groups = Object.values(asObject(settings.hooks)).flatMap(asObjects);
  const hooks = groups.flatMap((group) => asObjects(group.hooks));
  return hooks.map(({ command }) => (asString(command) ?? '').replace(PROJECT_FOLDER, '.'));
}
