/** A committed bundle or library holds other people's stubs and fallbacks, so a finding there only warns. */
export function isCopiedCode(path: string): boolean {
  return /(^|\/)(dist|vendor|third[_-]party)\//.test(path);
}

/** Whether the name of a folder above the file says that a build writes it. */
export function isInOutputFolder(path: string): boolean {
  return /(^|\/)_*(dist|build|out|output|gen|generated|compiled|bundles?)_*\//.test(path);
}
