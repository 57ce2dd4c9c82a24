import { expect, test } from 'vitest';
import { readSources, type SourceFile } from './source-files.js';

/** The shared folders of src/, and which of the others each may import. */
const LAYERS: Record<string, readonly string[]> = {
  engine: [],
  locale: ['engine'],
  drawing: ['engine'],
  store: ['engine'],
  standings: ['store', 'engine'],
  sessions: ['standings', 'store', 'engine'],
  events: ['sessions', 'standings', 'store', 'engine'],
  screens: ['events', 'locale', 'drawing', 'sessions', 'standings', 'store', 'engine'],
  discord: ['screens', 'events', 'locale', 'drawing', 'sessions', 'standings', 'store', 'engine'],
};
const OPEN_TO_GAMES = ['screens', 'locale', 'drawing', 'sessions', 'standings', 'store', 'engine'];

const GAME_LIST = 'src/games/index.ts';

const CANVAS = /^(canvas|@napi-rs\/canvas)(\/|$)/;
const DISCORD = /^(discord\.js|@discordjs\/[^/]+|discord-api-types)(\/|$)/;
const SQLITE = /^(better-sqlite3|node:sqlite)(\/|$)/;
const SQL = /\b(SELECT|INSERT (OR \w+ )?INTO|UPDATE \w+ SET|DELETE FROM|CREATE TABLE|PRAGMA)\b/;
const CLOCK_OR_CHANCE = /^(Date|Math\.random|performance|process|setTimeout|setInterval)$/;

const program = readSources('bin', 'commands', 'playground', 'src');
const src = program.filter(({ path }) => path.startsWith('src/'));
const games = src.flatMap(({ path }) => /^src\/games\/([^/]+)\/engine\.ts$/.exec(path)?.[1] ?? []);

/** These put the others together, and so may import any of them, and the commands. */
const isWiring = ({ path }: SourceFile) => path.startsWith('src/app/') || path === GAME_LIST;
/** A shared layer, or a game. */
const folderOf = (path: string) => /^src\/(?:games\/(?=\w+\/))?([^/]+)\//.exec(path)?.[1] ?? '';
const parts = src.filter((file) => !isWiring(file));
const inside = (...folders: string[]) => src.filter(({ path }) => folders.includes(folderOf(path)));
const outside = (folder: string) => program.filter(({ path }) => folderOf(path) !== folder);
const targets = ({ imports }: SourceFile) => imports.map(({ target }) => target);
const loads = ({ imports }: SourceFile) =>
  imports.filter(({ typeOnly }) => !typeOnly).map(({ target }) => target);

/** Each match as `file: text`, so that a failure says where to look. */
function found(files: SourceFile[], texts: (file: SourceFile) => readonly string[], pattern = /./) {
  return files.flatMap((file) =>
    texts(file)
      .filter((text) => pattern.test(text))
      .map((text) => `${file.path}: ${text}`),
  );
}

/** A file and all that it imports, however indirectly. */
function reachOf(start: string, imported = targets): SourceFile[] {
  const paths = new Set([start]);
  for (const path of paths) {
    for (const target of program.filter((file) => file.path === path).flatMap(imported))
      paths.add(target);
  }
  return program.filter(({ path }) => paths.has(path));
}

const engineOf = (game: string) => reachOf(`src/games/${game}/engine.ts`);

test('every folder of src is a shared layer or a game', () => {
  const known = [...Object.keys(LAYERS), ...games];

  expect(games).toContain('america');
  expect(parts.map(({ path }) => path).filter((path) => !known.includes(folderOf(path)))).toEqual(
    [],
  );
});

test('imports run one way, and no game imports another', () => {
  const wrongWay = (file: SourceFile) => {
    const own = folderOf(file.path);
    const allowed = [own, ...(LAYERS[own] ?? OPEN_TO_GAMES)];
    return targets(file).filter((target) => !allowed.includes(folderOf(target)));
  };

  expect(found(parts, wrongWay, /^src\//)).toEqual([]);
});

test('no file imports itself by way of others, even for a type', () => {
  const byPath = new Map(program.map((file) => [file.path, targets(file)]));
  const isLeaf = (imported: string[]) => imported.every((target) => !byPath.has(target));
  for (let before = 0; before !== byPath.size; ) {
    before = byPath.size;
    for (const [path, imported] of byPath) if (isLeaf(imported)) byPath.delete(path);
  }
  expect([...byPath.keys()]).toEqual([]);
});

test('src imports nothing of the project outside it, but for the commands that it wires', () => {
  expect(found(src, targets, /^(bench|bin|playground|scripts|test)\//)).toEqual([]);
  expect(found(parts, targets, /^commands\//)).toEqual([]);
});

test('the list of games loads no addon and no Discord client, so that any verb can read it', () => {
  const loaded = reachOf(GAME_LIST, loads);
  expect(found(loaded, loads, /^(better-sqlite3|discord\.js|src\/drawing\/canvas\.ts)$/)).toEqual(
    [],
  );
});

test('screens and games take only types from the store', () => {
  expect(found(inside('screens', ...games), loads, /^src\/store\//)).toEqual([]);
});

test("only a game's folder, its command and the list of games know it by name", () => {
  const words = ({ names, strings }: SourceFile) => [...names, ...strings];
  const others = readSources('bin', 'commands', 'src').filter(
    ({ path }) => ![GAME_LIST, 'src/locale/messages.ts'].includes(path),
  );

  for (const game of games) {
    const own = new RegExp(`^(src/games/${game}/|commands/${game}(\\.ts|/))`);
    const strangers = others.filter(({ path }) => !own.test(path));
    expect(found(strangers, words, new RegExp(game, 'i'))).toEqual([]);
  }
  expect(found(program, words, /\bpig|Pig/)).toEqual([]);
});

test('SQL and its driver stay in the store', () => {
  expect(found(inside('store'), ({ strings }) => strings, SQL)).not.toEqual([]);
  expect(found(outside('store'), ({ strings }) => strings, SQL)).toEqual([]);
  expect(found(outside('store'), targets, SQLITE)).toEqual([]);
});

test('only drawing knows the canvas libraries', () => {
  expect(found(outside('drawing'), targets, CANVAS)).toEqual([]);
});

test('sessions and the layers below them know nothing of Discord', () => {
  expect(
    found(inside('events', 'sessions', 'standings', 'store', 'engine'), targets, DISCORD),
  ).toEqual([]);
});

test.each(games)('the engine of %s loads no canvas, Discord or SQL', (game) => {
  const beyond = new RegExp(`^src/(?!engine/|games/${game}/(?!pictures/|screens/))`);

  for (const pattern of [beyond, CANVAS, DISCORD, SQLITE]) {
    expect(found(engineOf(game), targets, pattern)).toEqual([]);
  }
});

test.each(games)('the rules of %s read no clock and roll only the dice they are given', (game) => {
  const rules = src.filter(({ path }) => path.startsWith(`src/games/${game}/rules/`));

  expect(found([...engineOf(game), ...rules], ({ names }) => names, CLOCK_OR_CHANCE)).toEqual([]);
  expect(found(rules, ({ names }) => names, /^make(Seed|Id)$/)).toEqual([]);
  expect(found(rules, targets, /^node:/)).toEqual([]);
});
