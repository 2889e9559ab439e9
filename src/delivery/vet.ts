import type { DeliveryContext } from './delivery.ts';
import { chooseMessage } from './message.ts';
import type { PushRules } from './rules.ts';
import { vetSigning } from './sign.ts';

/**
 * Throws if the repository's rules would refuse the work, so that nothing is paid for it.
 * `title` is the one for work that Claude gives none, and `parent` a commit that `origin` has.
 */
export async function vetRules(
  rules: PushRules,
  title: string,
  parent: string,
  context: DeliveryContext,
): Promise<void> {
  if (rules.refusal) throw new Error(rules.refusal);
  chooseMessage(context.config['commit-message'], [title], rules.messagePatterns);
  if (rules.wantsSignature) await context.clone.open((clone) => vetSigning(clone, context.github, parent));
}
