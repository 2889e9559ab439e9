import { quoteSome } from '../text/text.ts';
import { type Check, type Found, warning } from './check.ts';

export const losses: Check = {
  label: 'Nothing is lost',
  run(seen) {
    if (!seen.losses) return undefined;
    const { ignored, rewritten, wiped } = seen.losses;
    const found: Found[] = [];
    if (ignored.length > 0) {
      const title = `The patch lacks ${quoteSome(ignored)}, which the work wrote and git ignores.`;
      found.push(warning('ignored', title, 'If that is source code, remove it from `.gitignore`.'));
    }
    if (rewritten.length > 0) {
      const title = `The patch lacks what \`verify\` wrote into ${quoteSome(rewritten)}.`;
      found.push(warning('rewritten', title, 'If that belongs to the change, run `verify` after applying the patch.'));
    }
    if (wiped.length > 0) {
      const title = `An earlier step's uncommitted work in ${quoteSome(wiped)} was wiped.`;
      found.push(warning('wiped', title, 'To restore it, run `git apply -R` on the patch.'));
    }
    return found;
  },
};
