import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Most tests start the real CLI, and a busy machine is slow to do so.
    testTimeout: 90_000,
    // Removing a sandbox of 30,000 files takes 5 seconds on an idle disk, and much longer on a busy one.
    hookTimeout: 90_000,
    maxWorkers: 3,
  },
});
