import { type Branch, branchesIn } from './branches.ts';
import { type Code, readCode } from './code.ts';
import { assignmentIn, type Constant, constantOf, type Lookup } from './constants.ts';
import { type Definition, definitionsIn } from './functions.ts';

/** A source file, with what several rules need of it. */
export interface Source extends Code {
  text: string;
  branches: Branch[];
  definitions: Definition[];
  /** The innermost function on each line. */
  definitionAt: (Definition | undefined)[];
  lookup: Lookup;
}

/** Knows the names that are given a constant once, and never anything else. */
function namedConstants({ positions }: Code): Lookup {
  const values = new Map<string, Constant | undefined>();
  for (const { statement } of positions) {
    const assigned = assignmentIn(statement);
    const changed = statement.findIndex((node) => /^([-+*/%|&^]=|\+\+|--)$/.test(node.text));
    if (assigned) values.set(assigned.name, values.has(assigned.name) ? undefined : constantOf(assigned.value));
    if (changed > 0) values.set(statement[changed - 1]?.text ?? '', undefined);
  }
  // An empty collection is there to be filled.
  return (name) => (values.get(name)?.length ? values.get(name) : undefined);
}

export function readSource(path: string, text: string): Source | undefined {
  const code = readCode(path, text, 'source');
  if (!code) return undefined;
  const definitions = definitionsIn(code);
  const definitionAt = new Array<Definition | undefined>(code.lines.length + 1);
  for (const definition of definitions) definitionAt.fill(definition, definition.line, definition.lastLine + 1);
  const branches = branchesIn(code);
  return { ...code, text, branches, definitions, definitionAt, lookup: namedConstants(code) };
}
