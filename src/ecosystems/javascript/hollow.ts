import type { HollowSigns } from '../hollow.ts';

function dependenciesIn(text: string): string[] {
  const { dependencies, devDependencies, optionalDependencies } = JSON.parse(text);
  return Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies });
}

export const hollow: HollowSigns = {
  manifests: [
    {
      file: /^package\.json$/,
      lockfiles: ['package-lock.json', 'npm-shrinkwrap.json', 'yarn.lock', 'pnpm-lock.yaml', 'bun.lock'],
      dependenciesIn,
    },
  ],
  isModule: /^(import|export)\b|\brequire\(|\bmodule\.exports\b/m,
  builtInNames:
    /^(fetch|atob|btoa|structuredClone|queueMicrotask|(set|clear)(Timeout|Interval|Immediate)|(request|cancel)(AnimationFrame|IdleCallback)|parse(Int|Float)|is(NaN|Finite)|(en|de)codeURI(Component)?|(un)?escape|require|alert|confirm|prompt|open|close|print|(Weak)?(Map|Set|Ref)|Promise|Symbol|URL\w*|Text(En|De)coder|Abort\w+|(Custom)?Event\w*|Aggregate\w+|DOM\w+|Headers|Request|Response|FormData|Blob|File|WebSocket|\w+(Stream|Observer))$/,
  refusal: /^throw new NotImplemented|^(return )?notImplemented\(|\.(status|sendStatus)\(501\)/,
  wrappers: /^(Promise\.resolve|new (Map|Set|Array))\b/,
  passesOnNames: /\bexport\s+\*|\.\.\.require\(|\bexports\s*=\s*require\(|\bObject\.assign\((module\.)?exports/,
  standsForFolder: /^index$/,
  moduleNoise: /^[@~#]\/|\.[cm]?[jt]sx?$/g,
  testHandle: /^(t|done|assert)$/,
  skippedHead: /^(x(it|test|describe)\b|[\w.]+\.(skip|todo)\b)|\{\s*(skip|todo):\s*(true|["'])/,
  skips: /^(return )?(t|this|ctx|context)\.(skip|todo)\(\s*(["'`)])/,
  mocks: [
    /\bspyOn\([\w.]+,\s*["'](\w+)["']\)\s*\.(?:mock(?:Ret|Res|Impl)|and\.(?:returnValue|callFake))/g,
    /\b(?:stub\([\w.]+,\s*["']|mock\.method\([\w.]+,\s*["'](?=\w+["'],))(\w+)["']/g,
    /\b(\w+)(?: as [\w.]+)?\)?\.mock(?:Return|Resolved|Implementation)/g,
    /\.(\w+)\s*=\s*(?:(?:jest|vi|mock)\.fn\(|\(\) =>)/g,
  ],
  asksForRunner:
    /\b(JEST_WORKER_ID|VITEST(_\w+_ID)?|NODE_TEST_CONTEXT)\b|\btypeof (jest|vi|describe|it|expect) [!=]|\bglobal(This)?\.(jest|describe|expect|__vitest\w*)\b/,
};
