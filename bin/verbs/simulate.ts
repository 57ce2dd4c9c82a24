import { parseArgs } from 'node:util';
import { messageOf, UsageError } from '../../src/app/errors.js';
import { type Engine, LEVELS } from '../../src/engine/engine.js';
import { type Strength, simulate as simulateGames } from '../../src/engine/simulation.js';
import { americaEngine } from '../../src/games/america/engine.js';
import { DEFAULT_MAP, MAPS, mapById } from '../../src/games/america/maps/maps.js';
import { golfEngine } from '../../src/games/golf/engine.js';

const MOST_GAMES = 1_000_000;
const BAR_WIDTH = 30;

const TEXT = { type: 'string' } as const;
const FLAGS = {
  level: TEXT,
  against: TEXT,
  map: TEXT,
  powers: TEXT,
  course: TEXT,
  games: TEXT,
  seed: TEXT,
  json: { type: 'boolean' },
} as const;

type Flags = ReturnType<typeof readFlags>['values'];

export function simulate(args: readonly string[]): void {
  const { values, positionals } = readFlags(args);
  const { engine, options } = gameFor(positionals.join(' '), values);
  const level = oneOf('--level', values.level ?? 'expert', LEVELS);
  const against =
    values.against === undefined ? undefined : oneOf('--against', values.against, LEVELS);
  const games = /^\d+$/.test(values.games ?? '100') ? Number(values.games ?? 100) : 0;
  if (games < 1 || games > MOST_GAMES)
    throw new UsageError(`--games takes a whole number from 1 to ${MOST_GAMES}.`);

  const trial = { seed: values.seed ?? '1', options, games, level, against };
  const strength = simulateGames(
    engine,
    trial,
    process.stderr.isTTY ? progressBar(games) : undefined,
  );
  const players = against ? `${level} against ${against}` : level;
  console.log(values.json ? JSON.stringify(strength) : `${players}: ${describe(strength)}`);
}

function readFlags(
  args: readonly string[],
): ReturnType<typeof parseArgs<{ options: typeof FLAGS; allowPositionals: true }>> {
  try {
    return parseArgs({ args: [...args], options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${messageOf(error).split(/\.\s/)[0]}. See dicebag --help.`);
  }
}

function gameFor(name: string, flags: Flags): { engine: Engine; options: object } {
  const kind = oneOf('simulate', name, ['america', 'golf']);
  const foreign = kind === 'golf' ? (['map', 'powers'] as const) : (['course'] as const);
  const misplaced = foreign.find((flag) => flags[flag] !== undefined);
  if (misplaced) throw new UsageError(`--${misplaced} does not apply to ${kind}.`);

  if (kind === 'golf') {
    const course = oneOf('--course', flags.course ?? 'designed', ['designed', 'random']);
    return { engine: golfEngine, options: { holes: null, course } };
  }
  const map = mapById(
    oneOf(
      '--map',
      flags.map ?? DEFAULT_MAP.id,
      MAPS.map(({ id }) => id),
    ),
  );
  const powers = oneOf('--powers', flags.powers ?? map.powers, ['all', 'color-change']);
  return { engine: americaEngine, options: { map: map.id, powers, confirm: false } };
}

function oneOf<const Value extends string>(
  name: string,
  given: string,
  values: readonly Value[],
): Value {
  const value = values.find((candidate) => candidate === given.toLowerCase());
  if (value === undefined) throw new UsageError(`${name} takes one of: ${values.join(', ')}.`);
  return value;
}

function progressBar(games: number): (played: number) => void {
  let shown = -1;
  return (played) => {
    const percent = Math.floor((100 * played) / games);
    if (percent === shown) return;
    shown = percent;
    const bar = '█'.repeat(Math.round((BAR_WIDTH * played) / games)).padEnd(BAR_WIDTH, '░');
    process.stderr.write(played < games ? `\r${bar} ${played}/${games}` : '\r\x1b[K');
  };
}

function describe({ games, mean, stderr, winRate, tieRate = 0 }: Strength): string {
  const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;
  const wins = winRate === undefined ? '' : `; won ${percent(winRate)}, tied ${percent(tieRate)}`;
  return `mean ${mean.toFixed(2)}, standard error ${stderr.toFixed(2)}, in ${games} games${wins}`;
}
