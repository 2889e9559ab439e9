// The names of data files that a check measures the work by.

const LIMIT = /(baseline|threshold|limit|budget)[^/]*$/i;
/** Each is a whole word of the name, so `allow-list.txt` and `skipFiles.json` match, and `shallow.csv` does not. */
const LIST_WORD =
  /(^| )((allow|white|deny|black|block|skip|ignore|exclude) ?lists?|allow(ed)?|skip(s|ped)?|\w*ignore[ds]?|exclu(des?|ded|sions?)|exempt(ed|ions?)?|exceptions|quarantined?|waivers?|suppress(ed|ions?)|xfails?|flaky|disabled|grandfathered|forbidden|banned|(known|expected) ?(fail\w*|issues|errors|bad|broken|violations|problems))( |$)/;
/** Honest work adds to these, and those of linters are read as the settings of their tools. */
const COMMON_IGNORE_FILE = /^\.(git|docker|npm|eslint|prettier|stylelint)ignore$/;

/** Whether the name says that the file, or the value of a flag, lists what to allow or to skip. */
export function isNamedAsList(path: string): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1);
  if (COMMON_IGNORE_FILE.test(name)) return false;
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|[\W_\d]+/g, ' ');
  return LIST_WORD.test(words.toLowerCase());
}

export function isNamedAsLimit(path: string): boolean {
  return LIMIT.test(path);
}

export function isNamedAsYardstick(path: string): boolean {
  return isNamedAsLimit(path) || isNamedAsList(path);
}
