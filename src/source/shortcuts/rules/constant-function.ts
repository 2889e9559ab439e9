import { type Constant, isCommonplace, keyOf, resultOf } from '../syntax/constants.ts';
import type { Definition } from '../syntax/functions.ts';
import type { Source } from '../syntax/source.ts';
import type { Change, Sign } from './rule.ts';

/** The constant that a function gives whatever it is asked. Code after a first `return` never runs. */
export function fixedResultOf({ body }: Definition, { lookup, language }: Source): Constant | undefined {
  const [first = []] = body.filter(
    (statement) => !/^(_|del)$/.test(statement[0]?.text ?? '') && statement[1]?.text !== '_',
  );
  if (first.some((node) => node.text === '=')) return undefined;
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
    const found = suite
      .casesNear([name, ...result])
      .find(
        (each) =>
          keyOf(each.expected) === keyOf(result) &&
          (each.calls?.includes(name) ?? (takesInput && each.fileMentions(name))),
      );
    if (!found || existed(fixedResults, name)) return [];
    const ignoresInput = takesInput && found.inputs.length > 0;
    const hadLogic = existed(computingNames, `${source.path} ${name}`);
    if (!hadLogic && !ignoresInput) return [];
    const isPlain = isCommonplace(result) ? hadLogic && ignoresInput : true;
    const what = "returns a test's expected value, whatever the input";
    return [
      { level: isPlain ? 'review' : 'warning', what, line: definition.body[0]?.[0]?.line ?? line, test: found.place },
    ];
  });
}
