// Behind `npm start`, `npm test`, `npm run bench`, `npm run build` and `prepare`. It runs before
// anything is installed, so it may import only from Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

/**
 * @typedef {{ version: string, dev?: boolean, optional?: boolean, devOptional?: boolean }} Package
 * @typedef {Record<string, Package | undefined>} Packages
 */

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SOURCE_FOLDERS = [
  'locales',
  'bench',
  'bin',
  'commands',
  'migrations',
  'playground',
  'scripts',
  'src',
];
// The page is apart because it runs in a browser.
const PROJECTS = ['tsconfig.json', 'playground/page/tsconfig.json'];
const ENTRY = 'dist/bin/dicebag.js';
const STAMP = 'dist/.sources';
// npm writes this last, so an interrupted install leaves none.
const INSTALLED = 'node_modules/.package-lock.json';
// node-canvas is built on Node-API, so this is the one addon tied to a version of Node.
const ADDON = 'better-sqlite3';
const NEEDS_A_COMPILER =
  'Check the network, and that Python 3, make and a C++ compiler are there (Debian: `apt install ' +
  'python3 build-essential`; macOS: `xcode-select --install`; Windows: Visual Studio Build Tools), ' +
  'then run this again.';
// What `npm install -g` or `npm pack --dry-run` hands down, though it was not meant for our own npm.
const OUTER_NPM_FLAGS = /^npm_config_(allow_scripts|dry_run|force|global|include|json|location)$/;

/** @param {string} path */
const at = (path) => join(ROOT, path);

/** @param {string} path */
const read = (path) => (fs.existsSync(at(path)) ? fs.readFileSync(at(path), 'utf8') : undefined);

/**
 * @param {string} line
 * @returns {never}
 */
function fail(line) {
  console.error(line);
  process.exit(1);
}

/**
 * Everything goes to stderr: `npm pack --json` and the bot own stdout.
 * @param {string} command
 * @param {string[]} args
 */
function succeeds(command, args) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !OUTER_NPM_FLAGS.test(name)),
  );
  const shell = command === 'npm' && process.platform === 'win32';
  return spawnSync(command, args, { cwd: ROOT, env, stdio: ['ignore', 2, 2], shell }).status === 0;
}

/**
 * @param {string} verb
 * @param {string[]} args
 */
function npm(verb, args) {
  const all = [verb, '--no-audit', '--no-fund', ...args];
  const cli = process.env.npm_execpath;
  return cli?.endsWith('npm-cli.js')
    ? succeeds(process.execPath, [cli, ...all])
    : succeeds('npm', all);
}

function checkNode() {
  const oldest = JSON.parse(read('package.json') ?? '').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    fail(
      `Dicebag needs Node ${oldest} or newer, and this is ${process.version}. Get one from https://nodejs.org.`,
    );
  }
}

/** @returns {Packages} */
function lockedPackages() {
  const lock = read('package-lock.json');
  if (lock === undefined)
    fail('package-lock.json is missing. Run `git restore package-lock.json`.');
  return JSON.parse(lock).packages;
}

/** @param {{ dev: boolean }} wanted */
function isInstalled({ dev }) {
  /** @type {Packages} */
  const installed = JSON.parse(read(INSTALLED) ?? '{}').packages ?? {};
  return Object.entries(lockedPackages()).every(([path, locked]) => {
    if (path === '' || (locked?.dev && !dev)) return true;
    const found = installed[path];
    return found ? found.version === locked?.version : locked?.optional || locked?.devOptional;
  });
}

/** @param {{ dev: boolean }} wanted */
function install({ dev }) {
  if (isInstalled({ dev })) return;
  console.error('Installing packages. This takes a few minutes where addons have to be compiled.');
  const flags = dev ? ['--include=dev'] : [];
  // `npm ci` would throw away addons that are already compiled.
  const done = read(INSTALLED) ? npm('install', ['--no-save', ...flags]) : npm('ci', flags);
  if (!done) fail(`The packages could not be installed. ${NEEDS_A_COMPILER}`);
}

// In a process of its own: an addon built for another Node can crash the one that loads it.
function addonLoads() {
  const probe = ['--input-type=commonjs', '--eval', `new (require('${ADDON}'))(':memory:')`];
  return spawnSync(process.execPath, probe, { cwd: ROOT, stdio: 'ignore' }).status === 0;
}

function fitAddonToNode() {
  if (!lockedPackages()[`node_modules/${ADDON}`] || addonLoads()) return;
  console.error(`Rebuilding ${ADDON} for Node ${process.version}. This can take a few minutes.`);
  if (!npm('rebuild', [ADDON]) || !addonLoads())
    fail(`${ADDON} could not be rebuilt. ${NEEDS_A_COMPILER}`);
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(folder) {
  if (!fs.existsSync(folder)) return [];
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.'))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : [relative(ROOT, path)];
    });
}

/**
 * By content, since a checkout or a copy resets the times.
 * @param {string[]} files
 */
function fingerprint(files) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(`${file}\0`).update(fs.readFileSync(at(file)));
  return hash.digest('hex');
}

/**
 * Types are `npm run typecheck`'s job. Without them a build needs no package but the compiler,
 * which can be borrowed where dev dependencies are left out.
 * @param {string} project
 */
function compile(project) {
  const flags = ['--project', project, '--noCheck', '--noResolve', '--types', 'null'];
  const tsc = at('node_modules/typescript/bin/tsc');
  if (fs.existsSync(tsc)) {
    if (succeeds(process.execPath, [tsc, ...flags])) return;
    fail('The build failed. Fix the errors above, then run this again.');
  }
  const compiler = `typescript@${lockedPackages()['node_modules/typescript']?.version}`;
  if (npm('exec', ['--yes', `--package=${compiler}`, '--', 'tsc', ...flags])) return;
  fail(
    `The build failed. It fetches ${compiler}: check the network, or run \`npm ci --include=dev\`.`,
  );
}

function build() {
  const sources = ['package.json', ...SOURCE_FOLDERS.map(at).flatMap(filesIn).sort()];
  const stamp = fingerprint([...sources, 'tsconfig.json', 'package-lock.json']);
  if (read(STAMP) === stamp) return;

  console.error('Building.');
  // A deleted map or migration must not live on in dist/.
  fs.rmSync(at('dist'), { recursive: true, force: true });
  for (const project of PROJECTS.filter(read)) compile(project);
  for (const asset of sources.filter((file) => !file.endsWith('.ts'))) {
    const copy = at(join('dist', asset));
    fs.mkdirSync(dirname(copy), { recursive: true });
    fs.copyFileSync(at(asset), copy);
  }
  // `npm link` sets this bit only once.
  if (fs.existsSync(at(ENTRY))) fs.chmodSync(at(ENTRY), 0o755);
  fs.writeFileSync(at(STAMP), stamp);
}

// Under `npm install -g git+…`, npm prepares its temporary clone with a second npm, which inherits
// `-g`. That one replaces the half-unpacked global folder with a link to the clone, and the install
// "succeeds" with a dead link. So put the folder back, with the packages that were in it.
function restoreGlobalFolder() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: inGitClone } = process.env;
  if (!inGitClone || !prefix) return;
  const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/dicebag');
  if (!fs.existsSync(folder) || fs.realpathSync(folder) !== fs.realpathSync(ROOT)) return;

  fs.unlinkSync(folder);
  fs.mkdirSync(folder);
  fs.rmSync(at('node_modules'), { recursive: true, force: true });
  // The outer npm ignores the lock file too, and goes on to link and compile what it expects here.
  const flags = ['--omit=dev', '--no-package-lock', '--ignore-scripts', '--no-bin-links'];
  if (!npm('install', flags)) fail('The packages could not be fetched. Check the network.');
  fs.cpSync(at('node_modules'), join(folder, 'node_modules'), { recursive: true });
}

/**
 * In this very process, so that there are no signals or exit code to pass along.
 * @param {string} program
 * @param {string[]} args
 */
async function become(program, args) {
  process.argv = [process.execPath, at(program), ...args];
  await import(pathToFileURL(at(program)).href);
}

const [verb, ...args] = process.argv.slice(2);
checkNode();
switch (verb) {
  case 'start':
    install({ dev: false });
    fitAddonToNode();
    build();
    await become(ENTRY, args);
    break;
  case 'test':
    install({ dev: true });
    fitAddonToNode();
    build();
    process.env.NODE_ENV = 'test';
    await become('node_modules/vitest/vitest.mjs', ['run', ...args]);
    break;
  case 'bench':
    install({ dev: false });
    fitAddonToNode();
    build();
    await become('dist/bench/main.js', args);
    break;
  case 'build':
    build();
    break;
  case 'prepare':
    build();
    restoreGlobalFolder();
    break;
  default:
    fail('Usage: node scripts/bootstrap.mjs start|test|bench|build|prepare [arguments]');
}
