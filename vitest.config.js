import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Most tests start the real CLI, and a busy machine is slow to do so.
    testTimeout: 90_000,
    maxWorkers: 3,
  },
});
