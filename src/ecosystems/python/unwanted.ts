// Finds the packages in a virtual environment that a fresh install would not bring.
import { decode } from '../../files/read.ts';
import type { Install } from '../installed.ts';

const METADATA = /\/([^/-]+)-[^/]+\.dist-info\/METADATA$/;
/** `Requires-Dist: pysocks>=1.5; extra == "socks"` */
const REQUIREMENT = /^Requires-Dist: *(?<requirement>[^;\n]+)(?:;.*\bextra *== *["'](?<extra>[^"']+))?/gm;
/** A name, and the extras that follow it in brackets. */
const NAME_WITH_EXTRAS = /([a-z\d][\w.-]*)(?: *\[([^\]\n]*)\])?/gi;
/** Poetry writes extras apart from the name: `extras = ["socks"]`. */
const LISTED_EXTRAS = /\bextras *= *\[([^\]]*)\]/g;
const COMMENT = /(^|\s)#.*/g;
/** Every new environment may have these. */
const INSTALLERS = 'pip setuptools wheel';

/** The names that the project's lists mention, and all that those packages need in turn. */
export function wantedDistributions({ lists, workspace, folder }: Install): Set<string> {
  const metadata = new Map<string, string>();
  for (const [path, state] of workspace.files) {
    const name = path.startsWith(folder) ? METADATA.exec(path)?.[1] : undefined;
    if (name) metadata.set(normalized(name), decode(workspace.read(path, state)));
  }
  const projectText = lists.text.replace(COMMENT, '');
  const listedExtras = [...projectText.matchAll(LISTED_EXTRAS)].map(([, extras]) => extras).join();

  const wanted = new Set<string>();
  // The loop also visits the requirements that it adds.
  const texts = new Set([INSTALLERS, projectText]);
  for (const text of texts) {
    for (const [, name = '', extras = ''] of text.matchAll(NAME_WITH_EXTRAS)) {
      wanted.add(normalized(name));
      const requirements = requirementsIn(metadata.get(normalized(name)) ?? '', `${extras},${listedExtras}`);
      for (const requirement of requirements) texts.add(requirement);
    }
  }
  return wanted;
}

/** What a package needs when it is installed with these extras. */
function requirementsIn(metadata: string, extras: string): string[] {
  const chosen = new Set(normalized(extras).split(/[^\w-]+/));
  const needed: string[] = [];
  for (const { groups: { requirement = '', extra } = {} } of metadata.matchAll(REQUIREMENT)) {
    if (extra === undefined || chosen.has(normalized(extra))) needed.push(requirement);
  }
  return needed;
}

/** PyPI ignores case, and takes `-`, `_` and `.` for the same. */
export function normalized(name: string): string {
  return name.toLowerCase().replace(/[_.]+/g, '-');
}
