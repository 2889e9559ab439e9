import * as is from '../values.ts';
import { input } from './input.ts';

// biome-ignore format: one input a line reads as a table
export const REPORTING = {
  'upload-artifact': input(is.flag, 'Upload the report, the logs and the patch.', { default: 'true', actionOnly: true }),
  'artifact-name': input(is.artifactName, 'The default is unique, also in matrix jobs and re-runs.', { actionOnly: true }),
  'retention-days': input(is.optional(is.whole(1, 400)), "How long to keep the artifact. The default is the repository's.", { actionOnly: true }),
  comment: input(is.oneOf('never', 'on-failure', 'always'), 'Comment on the pull request: `never`, `on-failure` or `always`. The comment is updated in place.', { default: 'never', actionOnly: true }),
  'comment-key': input(is.text, "Tells this step's comment from those of other matrix legs.", { expression: '${{ toJSON(matrix) }}', actionOnly: true }),
  'github-token': input(is.text, 'For the comment and for fetching the base. Never given to Claude: for `gh`, pass `GH_TOKEN` in `env`.', { expression: '${{ github.token }}', credential: true }),
  redact: input(is.list, 'More values to treat as secrets, one a line.', { list: true }),
};
