import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vitest/config';

const ROOT = fileURLToPath(new URL('.', import.meta.url));

const LONG = [
  'test/**/strength.test.ts',
  'test/bin/{backup,command-line,doctor,simulate}.test.ts',
  'test/drawing/kept-pictures.test.ts',
  'test/e2e/{installed,maps,restart,shards,start-up}.test.ts',
  'test/events/{forty-days,large-tournaments}.test.ts',
  'test/games/golf/screens/hint.test.ts',
  'test/locale/{limits,pseudo-locale}.test.ts',
  'test/scripts/bootstrap.test.ts',
];
// These wait for real time to pass, in a browser or in a process that notices what goes wrong around it.
const REAL_TIME = ['test/bin/{live,machine,network}.test.ts', 'test/{browser,chaos}/*.test.ts'];
// These replace modules, which takes Vitest's own loader and a process of their own.
const MOCKING = ['test/discord/pacer.test.ts', 'test/drawing/spare-canvas.test.ts'];

/** Has Node load the build in place of the source, which Vitest's loader runs at half the speed. */
const fromBuild: Plugin = {
  name: 'from-build',
  enforce: 'pre',
  resolveId(id, importer) {
    if (importer === undefined || !/^\..*\.js$/.test(id)) return null;
    const path = relative(ROOT, join(dirname(importer), id));
    return ['test', 'dist'].includes(path.split(sep)[0] ?? '') ? null : join(ROOT, 'dist', path);
  },
};

// Whole games run through a real bot; these bound a hang, they measure nothing.
const timeouts = { testTimeout: 180_000, hookTimeout: 60_000 };

function project(name: string, include: string[], options: object = {}) {
  const server = { deps: { external: [/\/dist\//] } };
  const setupFiles = ['test/support/set-up.ts'];
  return {
    plugins: [fromBuild],
    test: { ...timeouts, name, include, server, setupFiles, ...options },
  };
}

const QUICK = [
  project('quick', ['test/**/*.test.ts'], {
    exclude: [...LONG, ...REAL_TIME, ...MOCKING],
    isolate: false,
  }),
  { test: { ...timeouts, name: 'mocking', include: MOCKING } },
];
const slow = (mode: string) => [
  project('long', LONG, { maxWorkers: 2, sequence: { groupOrder: 0 } }),
  project('real time', REAL_TIME, {
    maxWorkers: 1,
    sequence: { groupOrder: 1 },
    env: { CHAOS_RUN: mode },
  }),
];

export default defineConfig(({ mode }) => ({
  test:
    mode === 'slow' || mode === 'long'
      ? { projects: slow(mode) }
      : // More than two cores' worth, since many tests wait for another process.
        { maxWorkers: 3, projects: QUICK },
}));
