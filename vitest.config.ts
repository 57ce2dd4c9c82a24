import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Whole games run through a real bot; these bound a hang, they measure nothing.
    testTimeout: 180_000,
    hookTimeout: 60_000,
  },
});
