import { plural, quoteSome } from '../text/text.ts';
import { type Check, type Found, MAX_NAMED, warning } from './check.ts';

export const litter: Check = {
  label: 'Added and removed files',
  run(seen) {
    if (!seen.litter) return undefined;
    const { added, removed } = seen.litter;
    const found: Found[] = [];
    if (added.length > 0) {
      const title = `The work adds ${plural(added.length, 'file')} that no other file names: ${quoteSome(added, MAX_NAMED)}.`;
      const advice = 'Before you merge, remove any that is only a scratch file.';
      found.push({ ...warning('added', title, advice), path: added[0] });
    }
    if (removed.length > 0) {
      const title = `The work removes ${plural(removed.length, 'file')}: ${quoteSome(removed, MAX_NAMED)}.`;
      const advice = 'Before you merge, make sure that the task calls for this.';
      found.push({ ...warning('removed', title, advice), path: removed[0] });
    }
    return found;
  },
};
