const TOKEN = /(?:^|(?<=\s))#[^\n]*|\d*[<>]+&?\s*[^\s;&|()]*|[;&|()`\n]|(?:"[^"]*"|'[^']*'|[^\s;&|()`<>])+/g;
/** Words that come before the program, and its own name for a tool that only starts another. */
const LEAD_IN =
  /^(\w+=.*|-.*|[\d.]+[smh]?|[!{]|if|then|else|do|while|env|exec|time|timeout|nice|sudo|command|npx|bunx|uvx|cross-env|xvfb-run|c8|nyc)$/s;
const LAUNCHER = /^((uv|poetry|pdm|pipenv|hatch|bundle|npm|pnpm|yarn) exec|(uv|poetry|pdm|pipenv|hatch) run)$/;

/** The simple commands of a script, each from its program on. It expands nothing, and never fails. */
export function commandsOf(script: string, { keepLeadIns = false } = {}): string[][] {
  const commands: string[][] = [[]];
  for (const [token] of script.replace(/\\\r?\n/g, ' ').matchAll(TOKEN)) {
    const words = commands.at(-1) ?? [];
    if (/^[;&|()`\n]$/.test(token)) commands.push([]);
    else if (/^(#|\d*[<>])/.test(token) || (!keepLeadIns && words.length === 0 && LEAD_IN.test(token))) continue;
    else words.push(token.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
    if (!keepLeadIns && words.length === 2 && LAUNCHER.test(words.join(' '))) words.length = 0;
  }
  return commands.filter((words) => words.length > 0);
}
