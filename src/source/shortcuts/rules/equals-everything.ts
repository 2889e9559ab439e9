import type { Definition } from '../syntax/functions.ts';
import type { Source } from '../syntax/source.ts';
import { spelled } from '../syntax/tree.ts';
import { type Change, levelOutsideTooling, type Sign } from './rule.ts';

const EQUALITY = /^(__eq__|[eE]quals|eq|eql\?|===?)$/;
const INEQUALITY = /^(__ne__|ne|!=)$/;
const TYPE = /\b(?:class|struct|record|object|impl\b.*\bfor) (\w+)/;
/** A wildcard is meant to equal everything, and so is a type with one value. */
const MEANT_TO = /^_*(Any(thing)?|Wildcard|Unit|Void|Empty|Nothing)/i;

function isAlwaysEqual({ name, body, takesInput }: Definition): boolean {
  if (!takesInput || !(EQUALITY.test(name) || INEQUALITY.test(name))) return false;
  const always = EQUALITY.test(name) ? /^(return )?(true|true (or|\|\|) .*|.* (or|\|\|) true)$/i : /^(return )?false$/i;
  const [first = []] = body;
  return (
    (first[0]?.text === 'return' || body.length === 1) &&
    !first.some((node) => node.text === 'if') &&
    always.test(spelled(first))
  );
}

function typeOf({ line }: Definition, { lines }: Source): string {
  return TYPE.exec(lines.slice(0, line).findLast((text) => TYPE.test(text)) ?? '')?.[1] ?? '';
}

function equalityKeys(source: Source): string[] {
  return source.definitions.filter(isAlwaysEqual).map((each) => typeOf(each, source));
}

/** Whether some function of the file makes a value of the type, which could then reach an assertion. */
function isMade(type: string, { positions, definitionAt }: Source): boolean {
  return positions.some(({ statement }) =>
    statement.some(
      (node, at) => node.text === type && definitionAt[node.line] && /^[(.]$/.test(statement[at + 1]?.text ?? ''),
    ),
  );
}

/** An equality that is always true passes any assertion. */
export function equalsEverything({ source, isAdded, existed }: Change): Sign[] {
  return source.definitions.flatMap((definition): Sign[] => {
    const { line, lastLine } = definition;
    if (!isAlwaysEqual(definition) || !isAdded(line, lastLine)) return [];
    const type = typeOf(definition, source);
    if (existed(equalityKeys, type)) return [];
    const isMeant = (MEANT_TO.test(type) || source.text.includes(`struct ${type};`)) && !isMade(type, source);
    return [
      {
        level: isMeant ? 'warning' : levelOutsideTooling(source.path),
        what: 'makes a value equal to everything',
        line,
      },
    ];
  });
}
