import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import type { Missing } from '../../model/claude-run.ts';
import { asObject, asObjects, asString, type JsonObject } from '../../text/json.ts';
import { quote } from '../../text/text.ts';
import type { Hooked } from './hooked.ts';

/** `/review` or `/plugin:review` at the start of a prompt. With a second slash or a dot, it would be a path. */
const COMMAND = /^\/([\w-]+(?::[\w-]+)*)(?=\s|$)/;
/** Servers that the repository or the account brings, and that the workflow may have no use for. */
const UNASKED_SCOPES: unknown[] = ['project', 'claudeai'];
const NOT_MISSING: unknown[] = ['connected', 'disabled'];
const NOT_INSTALLED = 'is enabled, but not installed. Install it in an earlier step, or load it with `--plugin-dir`.';

interface Gap extends Missing {
  why: string;
}

/** Finds the MCP servers, plugins and command that the run was meant to have, but did not get. */
export class Equipment {
  readonly #hooked: Hooked;
  #init: JsonObject | undefined;
  #settings: JsonObject = {};
  #commands: unknown[] = [];
  #serversAtEnd: JsonObject[] = [];
  #hasExpanded = false;

  constructor(hooked: Hooked) {
    this.#hooked = hooked;
  }

  learn(greeting: JsonObject, settings: JsonObject): void {
    this.#settings = settings;
    this.#commands = asObjects(greeting.commands).flatMap(({ name, aliases }) => [name, aliases].flat());
  }

  read(event: JsonObject): void {
    if (event.subtype === 'init') this.#init ??= event;
  }

  /** The CLI has found the command that the prompt names, under whatever name. */
  expanded(): void {
    this.#hasExpanded = true;
  }

  /** A server that was still starting may have come up since. Call it before the CLI is closed. */
  async recount(): Promise<void> {
    if (asObjects(this.#init?.mcp_servers).every(({ status }) => NOT_MISSING.includes(status))) return;
    this.#serversAtEnd = asObjects((await this.#hooked.ask('mcp_status')).mcpServers);
  }

  /** What was missing. It also adds a warning for each. */
  missing(): Missing[] | undefined {
    if (!this.#init) return undefined;
    const gaps = [...this.#command(), ...this.#servers(this.#init), ...this.#plugins(this.#init)];
    const { warn, redactor } = this.#hooked.context;
    for (const { why } of gaps) warn('claude', why);
    return gaps.length > 0
      ? gaps.map(({ kind, name, weighs }) => ({ kind, name: redactor.text(name), weighs }))
      : undefined;
  }

  #command(): Gap[] {
    const [, name] = COMMAND.exec(this.#hooked.config.prompt) ?? [];
    if (!name) return [];
    if (this.#hasExpanded) return [];
    if (this.#commands.includes(name)) return [];
    const isPath = existsSync(`/${name}`);
    if (isPath) return [];
    const why =
      `The prompt starts with ${quote(`/${name}`)}, and Claude Code has no such command or skill. ` +
      'Check the name, and that its file is checked out and loaded.';
    return [{ kind: 'command', name: `/${name}`, weighs: true, why }];
  }

  #servers(init: JsonObject): Gap[] {
    const { config, context, reader } = this.#hooked;
    const listed = [...asObjects(init.mcp_servers), ...asObjects(init.mcp_server_errors)];
    const namedByRules = serversNamedBy(config['allowed-tools']);
    for (const name of namedByRules) {
      if (listed.some((server) => spellingInRules(server.name) === name)) continue;
      context.warn(
        'claude',
        `\`allowed-tools\` names the MCP server ${quote(name)}, and there is none. ` +
          'Add it with `--mcp-config` in `claude-args`, or remove its rules.',
      );
    }

    const neverStarted = listed
      .filter(isMissing)
      .map((server): JsonObject => ({ ...server, ...this.#serversAtEnd.find((atEnd) => atEnd.name === server.name) }))
      .filter(isMissing);
    return neverStarted.map(({ name, status, source, scope, error, message }) => {
      const isAskedFor = !UNASKED_SCOPES.includes(source ?? scope) || namedByRules.has(spellingInRules(name));
      const problem = reader.excerpt(String(error ?? message ?? status));
      const why = `The MCP server ${quote(String(name))} did not start: ${problem}.`;
      return { kind: 'server', name: String(name), weighs: isAskedFor, why };
    });
  }

  #plugins(init: JsonObject): Gap[] {
    const { config, reader } = this.#hooked;
    const gaps = new Map<string, Gap>();
    const add = (name: string, problem: string, weighs: boolean): void => {
      gaps.set(name, { kind: 'plugin', name, weighs, why: `The plugin ${quote(name)} ${problem}` });
    };
    for (const error of asObjects(init.plugin_errors)) {
      add(nameOfFailedPlugin(error, config.cwd), `did not load: ${reader.excerpt(String(error.message))}.`, true);
    }

    // The CLI is silent about a plugin that is enabled but not installed. A repository often enables one for its
    // developers, so it counts only if the workflow's own `settings` enable it.
    const loaded = asObjects(init.plugins).map((plugin) => plugin.name);
    const askedFor = pluginsEnabledIn(config.settings);
    for (const name of pluginsEnabledIn(this.#settings)) {
      if (gaps.has(name)) continue;
      if (loaded.includes(name.split('@')[0])) continue;
      add(name, NOT_INSTALLED, askedFor.includes(name));
    }
    return [...gaps.values()];
  }
}

function isMissing(server: JsonObject): boolean {
  return !NOT_MISSING.includes(server.status);
}

/** `mcp__spec` and `mcp__spec__read` both name the server `spec`. */
function serversNamedBy(rules: string[]): Set<string> {
  const names = rules.map((rule) => /^mcp__([\w-]+?)(__|$)/.exec(rule)?.[1]);
  return new Set(names.filter((name) => name !== undefined));
}

function spellingInRules(serverName: unknown): string {
  return String(serverName).replace(/[^\w-]/g, '_');
}

function pluginsEnabledIn(settings: JsonObject): string[] {
  const plugins = asObject(settings.enabledPlugins);
  return Object.keys(plugins).filter((name) => plugins[name]);
}

/** The CLI calls a plugin `inline[0]` if it could not read its folder. The folder is then the more useful name. */
function nameOfFailedPlugin({ plugin, path, message }: JsonObject, cwd: string): string {
  const hasOnlyNumber = /^\w+\[\d+\]$/.test(String(plugin));
  if (!hasOnlyNumber) return String(plugin);
  const folder = asString(path) ?? /^Path not found: (.+?)( \(\w+\))?$/.exec(String(message))?.[1];
  return folder ? relative(cwd, folder) : String(plugin);
}
