import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, expect, test } from 'vitest';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

// Stands in for npm: it notes how it was called, and fails as if offline.
const NPM = `require('node:fs').writeFileSync('called', process.argv.slice(2).join(' '));
process.exit(1);`;

const PROGRAM = `import { readFileSync } from 'node:fs';
const args: string[] = process.argv.slice(2);
if (args[0] === 'wait') {
  setTimeout(() => process.exit(9), 20_000);
  process.on('SIGTERM', () => process.exit(0));
}
console.log(readFileSync(new URL('../migrations/001.sql', import.meta.url), 'utf8'), ...args);
process.exitCode = 7;`;

let project: string;

function write(path: string, content: string | object): void {
  fs.mkdirSync(dirname(join(project, path)), { recursive: true });
  fs.writeFileSync(
    join(project, path),
    typeof content === 'string' ? content : JSON.stringify(content),
  );
}

const lock = (packages: object) => write('package-lock.json', { packages });

function bootstrap(...args: string[]) {
  const env = { ...process.env, npm_execpath: join(project, 'npm/npm-cli.js') };
  const options = { cwd: project, env, encoding: 'utf8' } as const;
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['scripts/bootstrap.mjs', ...args],
    options,
  );
  const called = join(project, 'called');
  return { status, stdout, stderr, npm: fs.existsSync(called) && fs.readFileSync(called, 'utf8') };
}

beforeEach(() => {
  project = fs.mkdtempSync(join(tmpdir(), 'dicebag-'));
  for (const path of ['package.json', 'tsconfig.json', 'scripts/bootstrap.mjs']) {
    write(path, fs.readFileSync(join(ROOT, path), 'utf8'));
  }
  write('npm/package.json', {});
  write('npm/npm-cli.js', NPM);
  write('bin/dicebag.ts', PROGRAM);
  write('migrations/001.sql', 'first');
  const packages = { 'node_modules/ws': { version: '1.0.0' } };
  lock(packages);
  write('node_modules/.package-lock.json', { packages });
  const compiler = 'node_modules/typescript';
  fs.symlinkSync(join(ROOT, compiler), join(project, compiler), 'junction');
});

afterEach(() => fs.rmSync(project, { recursive: true }));

test('start builds, assets included, and runs the program with its arguments and exit code', () => {
  expect(bootstrap('start', 'a b')).toMatchObject({ status: 7, stdout: 'first a b\n', npm: false });
});

test('it builds again only when a source has changed, and drops what was deleted', () => {
  write('migrations/002.sql', 'gone soon');
  bootstrap('build');
  expect(bootstrap('start').stderr).toBe('');

  write('migrations/001.sql', 'changed');
  fs.rmSync(join(project, 'migrations/002.sql'));
  expect(bootstrap('start').stdout).toBe('changed\n');
  expect(fs.readdirSync(join(project, 'dist/migrations'))).toEqual(['001.sql']);
});

test('a failed build is not taken for a finished one', () => {
  write('bin/dicebag.ts', 'const = ;');

  for (const attempt of [bootstrap('build'), bootstrap('build')]) expect(attempt.status).toBe(1);
});

test('a fresh clone installs, and a failed install names the fix', () => {
  fs.rmSync(join(project, 'node_modules'), { recursive: true });
  const { status, stderr, npm } = bootstrap('start');

  expect(npm).toMatch(/^ci /);
  expect(status).toBe(1);
  expect(stderr).toMatch(/could not be installed.*build-essential.*\n$/);
});

test('a changed lock file updates the packages in place', () => {
  lock({ 'node_modules/ws': { version: '2.0.0' } });

  expect(bootstrap('start').npm).toMatch(/^install .*--no-save/);
});

test('start needs no dev or optional package; test needs the dev ones', () => {
  lock({
    'node_modules/canvas': { version: '1.0.0', optional: true },
    'node_modules/vitest': { version: '1.0.0', dev: true },
  });

  expect(bootstrap('start').npm).toBe(false);
  expect(bootstrap('test').npm).toContain('--include=dev');
});

test('an addon built for another Node is rebuilt, and one that loads is left alone', () => {
  const packages = { 'node_modules/better-sqlite3': { version: '1.0.0' } };
  lock(packages);
  write('node_modules/.package-lock.json', { packages });
  write('node_modules/better-sqlite3/index.js', 'module.exports = class {};');
  expect(bootstrap('start')).toMatchObject({ status: 7, npm: false });

  write('node_modules/better-sqlite3/index.js', 'throw new Error("NODE_MODULE_VERSION 108");');
  const { status, stderr, npm } = bootstrap('start');
  expect(npm).toMatch(/^rebuild .*better-sqlite3$/);
  expect(status).toBe(1);
  expect(stderr).toMatch(/could not be rebuilt.*build-essential/);
});

test('without dev packages, prepare borrows the locked compiler and installs nothing', () => {
  fs.rmSync(join(project, 'node_modules'), { recursive: true });
  lock({ 'node_modules/typescript': { version: '1.2.3', dev: true } });

  expect(bootstrap('prepare').npm).toMatch(/^exec .*typescript@1\.2\.3/);
});

test.skipIf(process.platform === 'win32')('SIGTERM to npm start reaches the program', async () => {
  const args = ['start', '--silent', '--', 'wait'];
  const npm = spawn('npm', args, { cwd: project, stdio: ['ignore', 'pipe', 'ignore'] });
  await once(npm.stdout, 'data');
  npm.kill('SIGTERM');

  expect(await once(npm, 'exit')).toEqual([0, null]);
});
