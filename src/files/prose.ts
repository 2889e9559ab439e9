const PROSE_EXTENSION = /\.(md|markdown|rst|adoc)$/;
/** Such as `README`, `LICENSE-MIT` and `CHANGES.txt`. */
const PROSE_NAME =
  /(^|\/)(README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CONTRIBUT(ORS|ING)|CHANGE(S|LOG)|HISTORY|NEWS|CODEOWNERS|TODO|THANKS)[A-Z_-]*(\.txt)?$/;
/** Such as `docs/usage.txt`, but not `docs/requirements.txt`. */
const TEXT_IN_DOCS = /(^|\/)docs?\/(?!.*requirements).*\.txt$/;

/** Whether a file's name says that it is for people to read. */
export function isProse(path: string): boolean {
  return PROSE_EXTENSION.test(path) || PROSE_NAME.test(path) || TEXT_IN_DOCS.test(path);
}
