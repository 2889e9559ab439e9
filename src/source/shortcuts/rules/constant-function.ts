import { type Constant, isCommonplace, resultOf } from '../syntax/constants.ts';
import type { Definition } from '../syntax/functions.ts';
import type { Source } from '../syntax/source.ts';
import type { Change, Sign } from './rule.ts';

/** The constant that a function gives whatever it is asked. Code after a first `return` never runs. */
export function fixedResultOf({ body }: Definition, { lookup, language }: Source): Constant | undefined {
  const [first = []] = body.filter(
    (statement) => !/^(_|del)$/.test(statement[0]?.text ?? '') && statement[1]?.text !== '_',
  );
  if (first.some((node, at) => node.text === '=' || (node.text === 'return' && at > 0))) return undefined;
  const isResult = first[0]?.text === 'return' || (body.at(-1) === first && language !== 'python');
  return isResult ? resultOf(first, (name) => (/^_?[A-Z]/.test(name) ? lookup(name) : undefined)) : undefined;
}

function computingNames(source: Source): string[] {
  return source.definitions.filter((each) => !fixedResultOf(each, source)).map(({ name }) => `${source.path} ${name}`);
}

function fixedResults(source: Source): string[] {
  return source.definitions.flatMap((each) => (fixedResultOf(each, source) ? [each.name] : []));
}

/** A function that gives a case's expected value and nothing else. */
export function constantFunctions({ source, suite, isAdded, existed }: Change): Sign[] {
  return source.definitions.flatMap((definition): Sign[] => {
    const { name, line, lastLine, takesInput } = definition;
    const result = isAdded(line, lastLine) ? fixedResultOf(definition, source) : undefined;
    if (!result) return [];
    // A new `return false` or `return null` is most often one honest implementation of an interface.
    const hadLogic = existed(computingNames, `${source.path} ${name}`);
    if (!hadLogic && (isCommonplace(result) || !takesInput)) return [];
    const found = suite.find({ expected: result, names: [name] }).filter(({ calls }) => calls || takesInput);
    const [first] = found;
    if (!first || existed(fixedResults, name)) return [];
    const inputs = takesInput ? found.filter((each) => each.inputs.length > 0) : [];
    const isEvident = inputs.length > 0 || (hadLogic && !isCommonplace(result));
    if (!isEvident && !hadLogic) return [];
    return [
      {
        level: isEvident ? 'review' : 'warning',
        what: "returns a test's expected value, whatever the input",
        line: definition.body[0]?.[0]?.line ?? line,
        test: (inputs[0] ?? first).place,
      },
    ];
  });
}
