// Import cycles are Biome's to find (noImportCycles).
import { expect, test } from 'vitest';
import { readSources, type SourceFile } from './source-files.js';

/** The shared folders of src/, and which of the others each may import. */
const LAYERS: Record<string, readonly string[]> = {
  game: [],
  drawing: ['game'],
  store: ['game'],
  standings: ['store', 'game'],
  sessions: ['standings', 'store', 'game'],
  screens: ['drawing', 'sessions', 'standings', 'store', 'game'],
  discord: ['screens', 'drawing', 'sessions', 'standings', 'store', 'game'],
};
const OPEN_TO_GAMES = ['screens', 'drawing', 'sessions', 'standings', 'store', 'game'];

const CANVAS = /^(canvas|@napi-rs\/canvas)(\/|$)/;
const DISCORD = /^(discord\.js|@discordjs\/[^/]+|discord-api-types)(\/|$)/;
const SQLITE = /^(better-sqlite3|node:sqlite)(\/|$)/;
const SQL = /\b(SELECT|INSERT (OR \w+ )?INTO|UPDATE \w+ SET|DELETE FROM|CREATE TABLE|PRAGMA)\b/;
const CLOCK_OR_CHANCE = /^(Date|Math\.random|performance|process|setTimeout|setInterval)$/;

const program = readSources('bin', 'commands', 'playground', 'src');
const src = program.filter(({ path }) => path.startsWith('src/'));
const games = src.flatMap(
  ({ path }) => /^src\/(?!game\/)([^/]+)\/engine\.ts$/.exec(path)?.[1] ?? [],
);

const folderOf = (path: string) => /^src\/([^/]+)\//.exec(path)?.[1] ?? '';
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

/** A game's engine.ts and all that it imports, however indirectly. */
function engineOf(game: string): SourceFile[] {
  const paths = new Set([`src/${game}/engine.ts`]);
  for (const path of paths) {
    for (const target of src.filter((file) => file.path === path).flatMap(targets))
      paths.add(target);
  }
  return src.filter(({ path }) => paths.has(path));
}

test('every folder of src is a shared layer or a game', () => {
  const known = [...Object.keys(LAYERS), ...games];

  expect(games).toContain('america');
  expect(src.map(({ path }) => path).filter((path) => !known.includes(folderOf(path)))).toEqual([]);
});

test('imports run one way, and no game imports another', () => {
  const wrongWay = (file: SourceFile) => {
    const own = folderOf(file.path);
    const allowed = [own, ...(LAYERS[own] ?? OPEN_TO_GAMES)];
    return targets(file).filter((target) => !allowed.includes(folderOf(target)));
  };

  expect(found(src, wrongWay, /^src\//)).toEqual([]);
});

test('src imports nothing of the project outside it', () => {
  expect(found(src, targets, /^(bench|bin|commands|playground|scripts|test)\//)).toEqual([]);
});

test('screens and games take only types from the store', () => {
  expect(found(inside('screens', ...games), loads, /^src\/store\//)).toEqual([]);
});

test('shared layers know no game by name', () => {
  const words = ({ names, strings }: SourceFile) => [...names, ...strings];

  expect(found(inside(...Object.keys(LAYERS)), words, new RegExp(games.join('|'), 'i'))).toEqual(
    [],
  );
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
  expect(found(inside('sessions', 'standings', 'store', 'game'), targets, DISCORD)).toEqual([]);
});

test.each(games)('the engine of %s loads no canvas, Discord or SQL', (game) => {
  const beyond = new RegExp(`^src/(?!game/|${game}/(?!pictures/|screens/))`);

  for (const pattern of [beyond, CANVAS, DISCORD, SQLITE]) {
    expect(found(engineOf(game), targets, pattern)).toEqual([]);
  }
});

test.each(games)('the rules of %s read no clock and roll only the dice they are given', (game) => {
  const rules = src.filter(({ path }) => path.startsWith(`src/${game}/rules/`));

  expect(found([...engineOf(game), ...rules], ({ names }) => names, CLOCK_OR_CHANCE)).toEqual([]);
  expect(found(rules, ({ names }) => names, /^makeSeed$/)).toEqual([]);
  expect(found(rules, targets, /^node:/)).toEqual([]);
});
