import { dirname, join } from 'node:path';
import type { Environment } from '../../model/context.ts';
import { COMMAND_FILES } from '../../process/environment.ts';
import type { Redactor } from '../../text/redact.ts';

// biome-ignore format: one kind a line
const UNDER_HOME = [
  '.ssh', '.gnupg', '.netrc', '.pgpass', '.my.cnf', '.vault-token', '.password-store', '.local/share/keyrings',
  '.git-credentials', '.config/git/credentials', '.config/gh', '.config/hub', '.config/glab-cli',
  '.aws', '.azure', '.config/gcloud', '.boto', '.s3cfg', '.oci', '.config/doctl', '.config/rclone',
  '.docker', '.config/containers/auth.json', '.kube', '.config/helm/registry', '.terraformrc', '.terraform.d/credentials.tfrc.json', '.pulumi/credentials.json',
  '.npmrc', '.yarnrc.yml', '.pypirc', '.config/pypoetry/auth.toml', '.cargo/credentials', '.cargo/credentials.toml', '.gem/credentials', '.local/share/gem/credentials',
  '.m2/settings.xml', '.m2/settings-security.xml', '.gradle/gradle.properties', '.nuget/NuGet/NuGet.Config', '.composer/auth.json', '.config/composer/auth.json',
  '.claude/.credentials.json', '.claude/backups', '.config/anthropic', '.codex/auth.json', '.cache/huggingface/token',
];
const OF_THE_RUNNER = ['.credentials', '.credentials_rsaparams', '.runner', '_diag'];
/** Variables that name a file of credentials. `allow-env` opens the file. */
const CREDENTIAL_FILE =
  /^(GOOGLE_APPLICATION_CREDENTIALS|GOOGLE_GHA_CREDS_PATH|CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE|AWS_SHARED_CREDENTIALS_FILE|KUBECONFIG|\w+_TOKEN_FILE)$/;

/** The well-known places of credentials, whether they exist or not. */
export function credentialPaths(
  home: string,
  env: Environment,
  allowedVariables: string[],
  ofTools: string[],
): string[] {
  const paths = [...UNDER_HOME, ...ofTools].map((path) => join(home, path));
  for (const [name, path] of Object.entries(env)) {
    if (!CREDENTIAL_FILE.test(name)) continue;
    if (allowedVariables.includes(name)) continue;
    if (path?.startsWith('/')) paths.push(path);
  }
  if (env.CLAUDE_CONFIG_DIR) paths.push(join(env.CLAUDE_CONFIG_DIR, '.credentials.json'));
  return paths;
}

/** The runner's own credentials and logs, and the files through which a step changes later steps. */
export function runnerPaths(env: Environment): string[] {
  const temp = env.RUNNER_TEMP;
  // The runner keeps its Node in `externals/NAME/bin`, and by default its jobs' files in `_work`.
  const homes = [
    /^(.*)\/externals[^/]*\/[^/]+\/bin\/node$/.exec(process.execPath)?.[1],
    temp && dirname(dirname(temp)),
  ];
  return [
    ...COMMAND_FILES.flatMap((name) => env[name] || []),
    ...(temp ? [join(temp, '_runner_file_commands')] : []),
    ...homes.flatMap((home) => (home ? OF_THE_RUNNER.map((name) => join(home, name)) : [])),
  ];
}

/** Claude Code's own settings, which the CLI needs, and which may hold a key. */
export function claudeSettings(home: string, { CLAUDE_CONFIG_DIR: folder }: Environment): string[] {
  return [join(folder || home, '.claude.json'), join(folder || join(home, '.claude'), 'settings.json')];
}

/** Git's settings without the headers and logins that it would send. */
export function scrubGitConfig(text: string, redactor: Redactor): string {
  const scrubbed = text
    .replace(/^([ \t]*(\[.*\][ \t]*)?)extraheader[ \t]*=.*$/gim, '$1')
    .replace(/\b(https?:\/\/)[^/\s"]+@/g, '$1');
  // Only values, since a short secret may happen to be one of git's own words.
  return scrubbed.replace(/=.*/g, (value) => redactor.text(value));
}
