// Installs the last commit outside the checkout, as a tarball and from a git URL, and has each
// installed `dicebag` play a game. Needs git, tar, a POSIX system and the npm registry.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const WORK = fs.mkdtempSync(join(tmpdir(), 'dicebag package '));
const CLONE = join(WORK, 'clone');

/** Takes away node-canvas's prebuilt binary, and the libraries that it would compile against. */
const NO_NODE_CANVAS = {
  npm_config_build_from_source: 'canvas',
  PKG_CONFIG_LIBDIR: WORK,
  PKG_CONFIG_PATH: '',
};

/**
 * @param {string} cwd
 * @param {string[]} line
 * @param {Record<string, string>} [env]
 */
function run(cwd, [command = '', ...args], env = {}) {
  console.log(`$ ${command} ${args.join(' ')}`);
  execFileSync(command, args, { cwd, env: { ...process.env, ...env }, stdio: 'inherit' });
}

/**
 * Offers the checkout's addon to the install scripts as a prebuilt one, which saves compiling it
 * for each install. Returns whether there was one.
 * @param {string} name
 * @param {string} abi
 */
function lendAddon(name, abi) {
  const folder = join(ROOT, 'node_modules', name);
  if (!fs.existsSync(join(folder, 'build/Release'))) return false;
  const { version } = JSON.parse(fs.readFileSync(join(folder, 'package.json'), 'utf8'));
  const archive = join(
    WORK,
    `${name}-v${version}-${abi}-${process.platform}-${process.arch}.tar.gz`,
  );
  const files = fs
    .readdirSync(join(folder, 'build/Release'))
    .filter((file) => /\.(node|dylib|so)\b/.test(file) && !/^test_|-postbuild/.test(file));
  run(folder, ['tar', '-czf', archive, ...files.map((file) => `build/Release/${file}`)]);
  process.env[`npm_config_${name.replace('-', '_')}_local_prebuilds`] = WORK;
  return true;
}

function packWithoutNodeCanvas() {
  run(CLONE, ['npm', 'ci', '--include=dev'], NO_NODE_CANVAS);
  assert(!fs.existsSync(join(CLONE, 'node_modules/canvas')), 'node-canvas was installed after all');
  run(CLONE, ['npm', 'run', 'typecheck']);
  run(CLONE, ['npm', 'pack', '--silent']);
  // npm takes a path that does not exist for the name of a GitHub repository.
  const name = fs.readdirSync(CLONE).find((file) => file.endsWith('.tgz'));
  assert(name, 'npm pack left no tarball');
  fs.renameSync(join(CLONE, name), join(WORK, name));
  return join(WORK, name);
}

/**
 * @param {string} source
 * @param {{ nodeCanvas: boolean }} wanted
 */
function installAndPlay(source, { nodeCanvas }) {
  const prefix = fs.mkdtempSync(join(WORK, 'prefix-'));
  const flags = ['--global', '--prefix', prefix, '--allow-scripts=better-sqlite3,canvas'];
  run(WORK, ['npm', 'install', ...flags, source], nodeCanvas ? {} : NO_NODE_CANVAS);
  const program = join(prefix, 'bin/dicebag');
  assert(fs.realpathSync(program).startsWith(fs.realpathSync(prefix)), 'the install is a link');
  run(WORK, [program, '--version']);
  run(CLONE, ['npx', '--no', 'vitest', 'run', '--mode', 'slow', 'test/e2e/installed.test.ts'], {
    DICEBAG_PROGRAM: program,
    // The description of Discord's API lies beside the checkout, and not beside this clone.
    REQUIRE_OPENAPI: '0',
    EXPECT_CANVAS: nodeCanvas ? 'node-canvas' : 'spare canvas',
  });
}

try {
  run(WORK, ['git', 'clone', '--quiet', ROOT, CLONE]);
  lendAddon('better-sqlite3', `node-v${process.versions.modules}`);
  const nodeCanvas = lendAddon('canvas', 'napi-v7');
  installAndPlay(packWithoutNodeCanvas(), { nodeCanvas });
  installAndPlay(`git+${pathToFileURL(CLONE)}`, { nodeCanvas: false });
  console.log('Both installs play.');
} finally {
  fs.rmSync(WORK, { recursive: true, force: true });
}
