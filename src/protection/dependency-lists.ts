import { listsDependencies } from '../ecosystems/index.ts';
import type { Dependencies } from '../ecosystems/installed.ts';
import { decode } from '../files/read.ts';
import { memory } from '../text/memory.ts';
import { escapeRegExp } from '../text/text.ts';
import type { FileChange, Workspace } from '../workspace/workspace.ts';

/** Some registries take `-`, `_` and `.` in a name for the same. */
const namePattern = (name: string): string =>
  `(?<![\\w.-])${name.split(/[-_.]/).map(escapeRegExp).join('[-_.]')}(?![\\w.]|-\\D)`;

/** Whether the text gives this exact version of the package, as `left-pad@1.3.0` and `requests==2.31.0` do. */
export function pins(text: string, name: string, version: string): boolean {
  const between = '(@(npm:)?|==|-| \\(?|"?: "|(?:[^}\\n]|\\n(?!\\n)){0,300}?\\bversion\\W{1,4})';
  return new RegExp(`${namePattern(name)}${between}${escapeRegExp(version)}(?![\\w+]|[.-]\\d)`, 'i').test(text);
}

/** Each place where the text names the package with a version or a source, without white space. */
function mentions(text: string, name: string): string[] {
  const mention = new RegExp(`${namePattern(name)}[^,}\\n\\d:#]{0,40}[\\d:#][^,}\\n]{0,200}`, 'gi');
  return (text.match(mention) ?? []).map((each) => each.replace(/\s/g, ''));
}

/** `isInstalled` keeps the manifests of installed packages out. */
export function dependenciesOf(
  all: FileChange[],
  workspace: Workspace,
  isInstalled: (path: string) => boolean,
): Dependencies {
  const isList = (path: string): boolean => listsDependencies(path) && !isInstalled(path);
  const changes = all.filter(({ path, hidden }) => !hidden && isList(path));
  const paths = [...workspace.files]
    .filter(([path, { visibility }]) => visibility === 'visible' && isList(path))
    .map(([path]) => path);
  const text = paths.map((path) => decode(workspace.read(path, workspace.files.get(path)))).join('\n\n');
  const changedTextAt = (side: 'before' | 'after'): string =>
    changes.map((change) => decode(workspace.read(change.path, change[side]))).join('\n');
  const textBefore = changedTextAt('before');
  const textAfter = changedTextAt('after');

  const rememberMentions = memory<string[]>();
  const rememberNewMentions = memory<string[]>();
  const rememberIsAskedFor = memory<boolean>();
  const newMentionsOf = (name: string): string[] =>
    rememberNewMentions(name, () => {
      const old = new Set(mentions(textBefore, name));
      return mentions(textAfter, name).filter((mention) => !old.has(mention));
    });
  const isAskedFor = (name: string, version: string): boolean => {
    if (newMentionsOf(name).length > 0) return true;
    return version !== '' && pins(text, name, version);
  };
  return {
    changed: changes.length > 0,
    paths: () => paths,
    text,
    name: (name) => text.includes(name),
    mentionsOf: (name) => rememberMentions(name, () => mentions(text, name)),
    newMentionsOf,
    askFor: (name, version) => rememberIsAskedFor(`${name} ${version}`, () => isAskedFor(name, version)),
    pins,
  };
}
