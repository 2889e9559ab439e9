import * as is from '../values.ts';
import { input } from './input.ts';

/** GitHub allows 50 characters in a label, and reads a comma in a query as the start of another label. */
const label: is.ValueParser<string> = (value) => {
  if (!/[,\n]/.test(value) && [...value].length <= 50) return value;
  throw new Error('Give the name of one label, with no comma.');
};

export const TASK = {
  prompt: input(
    is.text,
    'The task. One of `prompt`, `prompt-file`, `goal`, `issue-label`, `address-reviews` or `check-against` is required.',
  ),
  'prompt-file': input(is.text, 'A UTF-8 file that holds the task.'),
  'issue-label': input(
    label,
    'Take the task from an issue with this label, and open a pull request that closes it. `prompt` is optional. If it is set, Claude reads it before the issue.',
    { actionOnly: true },
  ),
  'address-reviews': input(
    is.flag,
    'Take the task from the reviews of the pull request, push the result to it, and answer each thread. `prompt` is optional, and comes first.',
    { default: 'false', actionOnly: true },
  ),
  goal: input(is.text, 'A `/goal` condition, alone or with a prompt.'),
  'completion-promise': input(
    is.text,
    'Send the prompt again until the last answer contains `<promise>TEXT</promise>`. The checks still decide.',
  ),
  'json-schema': input(
    is.text,
    'A JSON Schema, or the path of one, that the answer must fit. A missing answer is a failed check.',
  ),
  'check-against': input(
    is.word,
    'Only check the change between this commit and the workspace. Claude does not run, so no key is needed. `auto` finds the base of the pull request, merge group or push. If the commit is no ancestor, its merge base is used.',
  ),
  'working-directory': input(is.text, 'Where Claude and the commands run. Paths and patterns are relative to it.', {
    default: '.',
  }),
};
