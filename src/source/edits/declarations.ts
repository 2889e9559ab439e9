import type { Node } from '../syntax/node.ts';
import type { Syntax } from '../syntax/syntax.ts';

/** The types of the nodes that declare a name, such as `formal_parameters` and `field_declaration`. */
const DECLARING_PARENT = /parameter|enum|declarat|_spec$|_item$|_signature$|^class$|^module$/;
/** The parts of a declaration that only use a name. */
const FIELD_THAT_USES_NAME = /^(type|value|default_value|result|return_type|superclass|default)$/;
/** An assignment to a member of these declares it, as in `self.total = 0`. */
const OWN_OBJECT = /^(self|cls|this|\$this|(module\.)?exports)$/;

/** The names in a file that other code can use. The owner is the type or function that a name belongs to. */
export function declaredIn(syntax: Syntax): { owner: string; name: string }[] {
  const definitions = [...syntax.find('definition'), ...syntax.find('type')];
  const identifiers = syntax.find('identifier').map(({ node }) => node);
  const targets = syntax.find('assignment').map(({ target }) => target);
  const names = [
    ...definitions.map(({ name }) => name),
    ...identifiers.filter((node) => isDeclaration(syntax, node)),
    ...targets.filter((target) => syntax.is('identifier', target)),
  ];
  const visibleNames = names.filter((node) => !isLocal(syntax, node));
  const declared = [...visibleNames, ...ownMembersAmong(syntax, targets)];
  return declared.map((node) => ({ owner: ownerOf(syntax, node) ?? '', name: node.text }));
}

function isDeclaration(syntax: Syntax, identifier: Node): boolean {
  if (!DECLARING_PARENT.test(identifier.parent?.type ?? '')) return false;
  if (FIELD_THAT_USES_NAME.test(identifier.field ?? '')) return false;
  return !syntax.around('import', identifier);
}

function isLocal(syntax: Syntax, node: Node): boolean {
  const functions = [syntax.around('definition', node), syntax.around('lambda', node)];
  return functions.some((outer) => outer?.body?.contains(node));
}

function ownMembersAmong(syntax: Syntax, targets: Node[]): Node[] {
  return targets
    .map((target) => syntax.as('member', target))
    .filter((member) => member !== undefined)
    .filter((member) => OWN_OBJECT.test(member.object.text))
    .map((member) => member.name);
}

function ownerOf(syntax: Syntax, name: Node): string | undefined {
  const definition = syntax.around('definition', name);
  if (definition?.parameters?.contains(name)) return definition.name.text;
  const type = syntax.around('type', name);
  // A type's own name belongs to the next type around it.
  if (type?.name === name) return syntax.around('type', type.node)?.name.text;
  return type?.name.text;
}
