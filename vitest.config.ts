import { defineConfig } from 'vitest/config';

// The last waits for real time to pass, as a real process notices what has gone wrong around it.
const SLOW = [
  'test/chaos/*.test.ts',
  'test/**/strength.test.ts',
  'test/locale/limits.test.ts',
  'test/bin/{machine,network}.test.ts',
];
// These replace modules, or need their caches empty, so they share no process with other files.
const MOCKING = [
  'test/discord/pacer.test.ts',
  'test/drawing/spare-canvas.test.ts',
  'test/locale/pseudo-locale.test.ts',
];

// Whole games run through a real bot; these bound a hang, they measure nothing.
const timeouts = { testTimeout: 180_000, hookTimeout: 60_000 };

const QUICK_PROJECTS = [
  {
    test: {
      ...timeouts,
      name: 'quick',
      include: ['test/**/*.test.ts'],
      exclude: [...SLOW, ...MOCKING],
      isolate: false,
      setupFiles: ['test/support/set-up.ts'],
    },
  },
  { test: { ...timeouts, name: 'mocking', include: MOCKING } },
];

export default defineConfig(({ mode }) => ({
  test:
    mode === 'slow' || mode === 'long'
      ? { ...timeouts, include: SLOW, fileParallelism: false }
      : // More than two cores' worth, since many tests wait for another process.
        { maxWorkers: 3, projects: QUICK_PROJECTS },
}));
