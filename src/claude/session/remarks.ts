import type { ClaudeRun } from '../../model/claude-run.ts';
import { quote, quoteSome } from '../../text/text.ts';
import type { Hooked } from './hooked.ts';

/** Tells what a reader of the summary should know about the run, though it bears on no verdict. */
export function remarkOn({ model = '', fallbackModel, unknownTools }: ClaudeRun, { config, context }: Hooked): void {
  const bare = (name: string): string => name.toLowerCase().replace(/\[\w+\]$|-latest$/, '');
  // The CLI puts the current model in the place of a retired one, and no event says so.
  if (model.startsWith('claude-') && config.model.startsWith('claude-') && !bare(model).startsWith(bare(config.model)))
    context.warn(`\`model\` is ${quote(config.model)}, but Claude Code used ${quote(model)}.`);
  if (fallbackModel) context.warn(`Claude Code fell back to another model, ${quote(fallbackModel)}.`);
  if (unknownTools) context.note(`Claude called tools that were not on offer: ${quoteSome(unknownTools, 10)}.`);
}
