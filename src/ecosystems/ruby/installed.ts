import { type Explainer, type InstallFolder, installedIf, isAddedOrRemoved } from '../installed.ts';

/** A file of a gem: `vendor/bundle/ruby/3.3.0/gems/rake-13.0.6/lib/rake.rb`. */
const GEM_FILE = /^(.*?\/bundle\/[^/]+\/[^/]+\/)gems\/([^/]+)\//s;
const CODE = /\.(rb|gemspec)$|\/bin\//;

/** The name of a gem's folder contains its version. So an install adds or removes whole gems, and never changes one. */
const explainBundler: Explainer = ({ workspace }) => {
  return (change) => {
    const [, gemHome, gem] = GEM_FILE.exec(change.path) ?? [];
    if (gem === undefined) return installedIf(isAddedOrRemoved(change) || !CODE.test(change.path));
    const specification = `${gemHome}specifications/${gem}.gemspec`;
    const isGemAdded = !workspace.before(specification);
    const isGemRemoved = !workspace.files.has(specification);
    return installedIf(isGemAdded || isGemRemoved);
  };
};

export const bundle: InstallFolder = {
  of: (path) => /^(.*?\/)?vendor\/bundle\//s.exec(path)?.[0],
  interest(folder, has) {
    if (/(^|\/)vendor\/bundle$/.test(folder)) return 'packages';
    if (!/(^|\/)vendor$/.test(folder)) return undefined;
    return has('bundle') ? 'some' : undefined;
  },
  explain: explainBundler,
};
