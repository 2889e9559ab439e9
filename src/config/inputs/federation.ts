import * as is from '../values.ts';
import { input } from './input.ts';

export const FEDERATION = {
  'federation-rule-id': input(
    is.word,
    'A rule of workload identity federation, in place of a key. The job needs `id-token: write`.',
  ),
  'organization-id': input(is.word, 'The Anthropic organization that `federation-rule-id` belongs to.'),
};
