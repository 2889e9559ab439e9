/** `tsx` is apart from `typescript` because `<T>x` is an element in one and a cast in the other. */
export type Language =
  'python' | 'javascript' | 'typescript' | 'tsx' | 'go' | 'rust' | 'java' | 'kotlin' | 'csharp' | 'ruby' | 'php';

const EXTENSIONS: [Language, RegExp][] = [
  ['python', /\.py[iw]?$/],
  ['javascript', /\.([cm]?js|jsx)$/],
  ['typescript', /\.[cm]?ts$/],
  ['tsx', /\.tsx$/],
  ['go', /\.go$/],
  ['rust', /\.rs$/],
  ['java', /\.java$/],
  ['kotlin', /\.kts?$/],
  ['csharp', /\.cs$/],
  ['ruby', /\.(rb|rake)$/],
  ['php', /\.php$/],
];

export function languageOf(path: string): Language | undefined {
  return EXTENSIONS.find(([, extension]) => extension.test(path))?.[0];
}
