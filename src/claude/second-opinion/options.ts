import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote as shellQuote } from 'shlex';
import type { Config } from '../../config/config.ts';
import { asObject, type JsonObject } from '../../text/json.ts';
import type { CliLaunch, CliOptions } from '../session/launch.ts';
import { INSTRUCTIONS } from './question.ts';

/** The settings that name a command which fetches credentials. */
const CREDENTIAL_COMMANDS = ['apiKeyHelper', 'awsAuthRefresh', 'awsCredentialExport', 'gcpAuthRefresh'];

/** One reply from a CLI that has no tools, and reads nothing that the work could have written. */
export function optionsOf({ config, context }: CliLaunch, budgetUsd: number): CliOptions {
  const folder = mkdtempSync(join(context.commandFolder, 'second-opinion-'));
  const variables = {
    // `--setting-sources` does not cover `~/.claude.json`, which can set variables too.
    CLAUDE_CONFIG_DIR: folder,
    // An `@path` in the diff would attach that file.
    CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
    CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
    // The model must read the diff itself, never a summary of it.
    DISABLE_COMPACT: '1',
    DISABLE_AUTOUPDATER: '1',
  };
  const settingsFile = join(folder, 'provider.json');
  writeFileSync(settingsFile, JSON.stringify(providerSettings(config, variables)), { mode: 0o600 });
  const args = [
    ...['-p', '--output-format', 'stream-json', '--verbose', '--include-partial-messages', '--no-session-persistence'],
    ...['--model', config['second-opinion'], '--system-prompt', INSTRUCTIONS],
    ...['--tools', '', '--permission-mode', 'dontAsk', '--disable-slash-commands', '--strict-mcp-config'],
    ...['--setting-sources', '', '--settings', settingsFile],
    ...['--max-turns', '1', '--max-budget-usd', String(budgetUsd)],
  ];
  return { args, variables, cwd: folder };
}

/** Of the `settings` input, only what it takes to reach the model. */
function providerSettings({ settings, cwd }: Config, variables: Record<string, string>): JsonObject {
  const commands = CREDENTIAL_COMMANDS.filter((key) => settings[key]).map((key) => [
    key,
    `cd ${shellQuote(cwd)} && ${settings[key]}`,
  ]);
  return {
    ...Object.fromEntries(commands),
    modelOverrides: settings.modelOverrides,
    env: { ...asObject(settings.env), ...variables },
  };
}
