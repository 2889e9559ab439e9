import { type HollowSigns, matchesOf, valuesAt } from '../hollow.ts';

const requirementsIn = matchesOf(/^[ \t]*([A-Za-z0-9][\w.-]*)(?![\w.+-]*:)/gm);

async function dependenciesIn(text: string): Promise<string[]> {
  const { project, tool, ...rest } = (await import('smol-toml')).parse(text);
  const lists = [
    ...valuesAt(/^(optional-)?dependencies$/, project),
    ...[rest['dependency-groups'], ...valuesAt(/^dev-dependencies$/, valuesAt(/^(uv|pdm)$/, tool))],
  ];
  const requirements = lists.flatMap((list) => Object.values(list ?? {}).flat());
  const tables = [
    ...valuesAt(/^(dev-)?dependencies$/, valuesAt(/^poetry$/, tool)),
    rest.packages,
    rest['dev-packages'],
  ];
  return [
    ...requirements.flatMap((each) => (typeof each === 'string' ? requirementsIn(each) : [])),
    ...tables.flatMap((table) => Object.keys(table ?? {})),
  ];
}

export const hollow: HollowSigns = {
  manifests: [
    { file: /^pyproject\.toml$/, lockfiles: ['uv.lock', 'poetry.lock', 'pdm.lock', 'pylock.toml'], dependenciesIn },
    { file: /^Pipfile$/, lockfiles: ['Pipfile.lock'], dependenciesIn },
    { file: /^requirements\.in$/, lockfiles: ['requirements.txt'], dependenciesIn: requirementsIn },
  ],
  isModule: /^/,
  builtInNames:
    /^(_|abs|aiter|all|anext|any|ascii|bin|bool|breakpoint|bytearray|bytes|callable|chr|classmethod|compile|complex|delattr|dict|dir|divmod|enumerate|eval|exec|exit|filter|float|format|frozenset|getattr|hasattr|hash|help|hex|id|input|int|isinstance|issubclass|iter|len|list|map|max|memoryview|min|next|object|oct|open|ord|pow|print|property|quit|range|repr|reversed|round|set|setattr|slice|sorted|staticmethod|str|sum|super|tuple|type|vars|zip|(Base)?ExceptionGroup|(Timeout|Connection|FileNotFound|Permission|ModuleNotFound|Recursion)Error)$/,
  refusal: /^raise\s+NotImplemented(Error)?\b|^raise\s+HTTPException\(\s*(status_code\s*=\s*)?501\b/,
  wrappers: /^(dict|list|set|tuple|str|bytes)\(/,
  abstract: /\b(ABC|ABCMeta|Protocol|singledispatch\w*)\b/,
  passesOnNames: /\bimport\s+\*|^def __getattr__\b|\bglobals\(\)/m,
  standsForFolder: /^__init__$/,
  moduleNoise: /^\.+/,
  everyError: /^\(?(Base)?Exception\b|,\s*(Base)?Exception\b/,
  skippedHead: /^\s*@(\w+\.)*(skip|xfail|expectedFailure)\b(?!\((?!reason|\s*["')]))/m,
  skips: /^(pytest\.(skip|xfail)|self\.skipTest|raise (unittest\.)?SkipTest)\b/,
  redefines: true,
  readsOwnCode: /\bgetsource(lines)?\(|\bopen\(\w+\.__file__\b/,
  mocks: [
    /\b(?:patch|setattr)\(\s*["'][\w.]*?(\w+)["'](?![^\n]*\bwraps=)/g,
    /\b(?:patch\.object|setattr)\(\s*[\w.]+,\s*["'](\w+)["'](?![^\n]*\bwraps=)/g,
    /\.(\w+)\s*=\s*(?:lambda\b|(?:\w+\.)*\w*Mock\()/g,
    /\.(\w+)\.return_value\s*=/g,
  ],
  asksForRunner:
    /\bPYTEST_(CURRENT_TEST|VERSION|XDIST_WORKER)\b|["']_?(py|unit)test\S*["'] (not )?in .*\b(modules|argv)\b|\b(modules|argv)\b.*["']_?(py|unit)test/s,
};
