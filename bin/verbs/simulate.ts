import { parseArgs } from 'node:util';
import { messageOf, UsageError } from '../../src/app/errors.js';
import { type Engine, LEVELS } from '../../src/engine/engine.js';
import { type Strength, simulate as simulateGames } from '../../src/engine/simulation.js';
import { GAME_COMMANDS } from '../../src/games/index.js';
import { gameOf, type HostedGame, type StartOption } from '../../src/screens/presentation.js';

const MOST_GAMES = 1_000_000;
const BAR_WIDTH = 30;

const GAMES = GAME_COMMANDS.map(({ game }) => game).filter(({ engine }) => engine.think);
const GAME_FLAGS = GAMES.flatMap(choicesOf).map(({ name }) => name);

type Flags = Readonly<Record<string, string | undefined>>;

/** What `dicebag --help` says of it, line by line. */
export const SIMULATE_HELP = [
  `Have computers play ${GAMES.map(({ engine }) => engine.kind).join(' or ')}, without Discord:`,
  '[--level L] [--against L] [--games N] [--seed S] [--json]',
  ...GAMES.flatMap((game) =>
    choicesOf(game).map(
      ({ name, choices }) =>
        `[--${name} ${choices.map(({ value }) => value).join('|')}] for ${game.engine.kind}`,
    ),
  ),
  'L is easy, normal or expert',
];

export function simulate(args: readonly string[]): void {
  const { values, json, positionals } = readFlags(args);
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
  console.log(json ? JSON.stringify(strength) : `${players}: ${describe(strength)}`);
}

function readFlags(args: readonly string[]): {
  values: Flags;
  json: boolean;
  positionals: string[];
} {
  const texts = ['level', 'against', 'games', 'seed', ...GAME_FLAGS];
  const options = {
    ...Object.fromEntries(texts.map((name) => [name, { type: 'string' } as const])),
    json: { type: 'boolean' },
  } as const;
  try {
    const {
      values: { json = false, ...values },
      positionals,
    } = parseArgs({ args: [...args], options, allowPositionals: true });
    return { values, json, positionals };
  } catch (error) {
    throw new UsageError(`${messageOf(error).split(/\.\s/)[0]}. See dicebag --help.`);
  }
}

function gameFor(name: string, flags: Flags): { engine: Engine; options: object } {
  const kind = oneOf(
    'simulate',
    name,
    GAMES.map(({ engine }) => engine.kind),
  );
  const game = gameOf(GAMES, kind);
  const given = GAME_FLAGS.flatMap((flag) => {
    const text = flags[flag];
    if (text === undefined) return [];
    const option = choicesOf(game).find(({ name }) => name === flag);
    if (option === undefined) throw new UsageError(`--${flag} does not apply to ${kind}.`);
    return [
      [
        flag,
        oneOf(
          `--${flag}`,
          text,
          option.choices.map(({ value }) => value),
        ),
      ],
    ];
  });
  return { engine: game.engine, options: game.presentation.readOptions(Object.fromEntries(given)) };
}

function choicesOf({ presentation }: HostedGame): Extract<StartOption, { kind: 'choice' }>[] {
  return presentation.startOptions.filter((option) => option.kind === 'choice');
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
