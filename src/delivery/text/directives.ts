/** The places where the CLI would see a file or an agent to mention, a skill, or a shell command in a skill's text. */
const DIRECTIVE = /(?<!\w)(?=@)|(?<!\S)(?=\/[\w:-]+(?![\w:/-]))|(?<=(?<!\S)!)(?=`)|(?<=```)(?=!)/g;

/** Puts a backslash wherever the CLI would act on a prompt's text, so that it only passes the text on. */
export function withoutDirectives(text: string): string {
  return text.replace(DIRECTIVE, '\\');
}
