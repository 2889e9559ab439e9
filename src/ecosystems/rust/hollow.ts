import { type HollowSigns, valuesAt } from '../hollow.ts';

async function dependenciesIn(text: string): Promise<string[]> {
  // What a workspace only offers to its members is not locked.
  const { workspace: _, ...manifest } = (await import('smol-toml')).parse(text);
  return valuesAt(/^(dev-|build-)?dependencies$/, manifest).flatMap((table) =>
    Object.entries<{ package?: string }>({ ...(table as object) }).map(([name, value]) => value.package ?? name),
  );
}

export const hollow: HollowSigns = {
  manifests: [{ file: /^Cargo\.toml$/, lockfiles: ['Cargo.lock'], dependenciesIn }],
  builtInNames: /^(drop|clone|default|from|into|to_string|eq|cmp|size_of|align_of|Ok|Err|Some)$/,
  returnsLastValue: true,
  refusal: /^(return )?((todo|unimplemented)!|Err\([\w:]*(NotImplemented|Unimplemented)\b)/,
  wrappers: /^(Ok|Some|(Vec|String|\w+Map|\w+Set)::new|\w+::default)\(|^"[^"]*"\.(to_string|to_owned|into)\(\)$/,
  abstract: /\btrait \w/,
  passesOnNames: /\bpub(\(\w+\))? use [^;]*\*/,
  standsForFolder: /^(mod|lib|main)$/,
  moduleNoise: /^((crate|self|super)(::|$))+|::\{.*|::\*$/gs,
  assertsInHead: /#\[should_panic\b/,
  noAssertion: /\.expect\((?:[^()]|\([^()]*\))*\)$/,
  skippedHead: /#\[ignore\b/,
  mocks: [/\.expect_(\w+)\(\)/g],
  asksForRunner: /\bcfg!\((not\()?test\b|\bNEXTEST\b/,
  // A macro inside a function is seen only there.
  hiddenFromTests: /#\[cfg\(not\(test\)\)\]/,
};
