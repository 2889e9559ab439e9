import type { ClaudeRun } from '../../model/claude-run.ts';
import { quote } from '../../text/text.ts';
import type { Hooked } from './hooked.ts';

export function warnOfOtherModel({ model = '', fallbackModel }: ClaudeRun, { config, context }: Hooked): void {
  const bare = (name: string): string => name.toLowerCase().replace(/\[\w+\]$|-latest$/, '');
  // The CLI puts the current model in the place of a retired one, and no event says so.
  const areFullNames = model.startsWith('claude-') && config.model.startsWith('claude-');
  const isOtherModel = areFullNames && !bare(model).startsWith(bare(config.model));
  if (isOtherModel)
    context.warn('claude', `\`model\` is ${quote(config.model)}, but Claude Code used ${quote(model)}.`);
  if (fallbackModel) context.warn('claude', `Claude Code fell back to another model, ${quote(fallbackModel)}.`);
}
