import type { Tools } from '../edits.ts';

export const tools: Tools = {
  names: ['clang-tidy', 'clang-format', 'cppcheck', 'CPPLINT', 'gcovr', 'lcov'],
  comments: /NOLINT(NEXTLINE|BEGIN|END)?|clang-format (off|on)|[LG]COVR?_EXCL_\w+/,
};
