import type { Ecosystem } from '../ecosystem.ts';
import { tools } from './edits.ts';
import { hollow } from './hollow.ts';
import { languages } from './languages.ts';
import { cmakeLists, cmakePresets } from './manifests.ts';
import { ctest } from './output-ctest.ts';

const SOURCE = '{c,cc,cpp,cxx}';

export const c: Ecosystem = {
  name: 'C and C++',
  code: [`*.${SOURCE}`, '*.{h,hh,hpp,hxx}'],
  tests: {
    files: [`{test,tests,test[-_]*,*[-_]{test,tests,unittest},*{Test,Tests}}.${SOURCE}`],
    listedIn: ['CMakeLists.txt', 'meson.build', 'Makefile.am'],
    compiled: [`*.${SOURCE}`],
  },
  programs: { linter: /clang-(format|tidy)|cppcheck/, reader: /g?cc|[cg]\+\+|clang(\+\+)?/ },
  configuration: [{ files: ['CTestCustom.{cmake,ctest}{,.in}'], readBy: /ctest|cmake/ }],
  output: [ctest],
  packages: { manifests: ['CMakeLists.txt'], dependencyLists: ['vcpkg.json', 'conanfile.{txt,py}'] },
  byproducts: {
    reports: ['*.{profraw,profdata,gcda,gcno,gcov}'],
    binaries: ['*.{o,obj}'],
    compiledCopies: ['*.{o,obj}'],
  },
  languages,
  hollow,
  tools,
  manifests: [cmakeLists, cmakePresets],
};
