// A report's warnings are plain text, so the words for work that the patch lacks stand beside the test for them.

/** `names` are quoted paths, and `why` goes on from them. */
export function patchLacks(names: string, why: string): string {
  return `The patch lacks ${names}${why}.`;
}

export function patchNotSaved(why: string): string {
  return `The patch could not be saved: ${why}.`;
}

export function tellsOfMissingWork(warning: string): boolean {
  return /^The patch (lacks `|could not be saved)/.test(warning);
}
