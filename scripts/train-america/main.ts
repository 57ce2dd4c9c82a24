// Trains the America expert's network by self-play. docs/reference/computers.md has the command.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { choose } from '../../src/engine/dice.js';
import { itemAt, sum } from '../../src/engine/lists.js';
import {
  blankNetwork,
  makeWeights,
  type Network,
  parseWeights,
} from '../../src/games/america/computer/network.js';
import { MAPS, mapById } from '../../src/games/america/maps/maps.js';
import { calibrate } from './calibration.js';
import { quickDice } from './chance.js';
import { Learner } from './learner.js';
import { Replay } from './replay.js';
import { type Example, type Opening, SelfPlay } from './self-play.js';

const USAGE =
  'Usage: npm run train:america -- --on MAP:POWERS[,...] --games N --seed S --out FILE ' +
  '[--from FILE] [--rate R] [--stop N] [--watch N] [--calibrate N]';
const GAMES_PER_LESSON = 4;
const EXAMPLES_PER_LESSON = 384;
/** Trained weights would only be spoiled by lessons that repeat a few games. */
const GAMES_BEFORE_RESUMING = 200;
const REPORTS = 20;
const OPENINGS: readonly Opening[] = [
  'careless',
  'careless',
  'trimmed',
  ...Array(13).fill('usual'),
];

const WATCHED = ['easy', 'normal', 'normal'] as const;

const text = { type: 'string' } as const;
const tableSchema = z.tuple([z.enum(MAPS.map(({ id }) => id)), z.enum(['all', 'color-change'])]);
const settingsSchema = z.object({
  on: z
    .string()
    .transform((list) => list.split(',').map((table) => table.split(':')))
    .pipe(z.array(tableSchema)),
  games: z.coerce.number().int().nonnegative(),
  seed: z.string(),
  out: z.string(),
  from: z.string().optional(),
  rate: z.coerce.number().positive().default(0.0012),
  stop: z.coerce.number().int().positive().optional(),
  watch: z.coerce.number().int().positive().optional(),
  calibrate: z.coerce.number().int().positive().optional(),
});

type Settings = z.infer<typeof settingsSchema>;

function run(settings: Settings): void {
  const { on, seed, out, from, calibrate: games } = settings;
  const network = from === undefined ? blankNetwork() : parseWeights(readFileSync(from));
  train(network, settings);
  if (games !== undefined) {
    const [map, powers] = itemAt(on, 0);
    const shift = calibrate(
      network,
      { map: mapById(map), powers, games },
      quickDice(`${seed}:calibration`),
    );
    console.log(`The estimate at the start moves by ${shift.toFixed(2)}`);
  }
  writeFileSync(out, makeWeights(network));
}

function train(
  network: Network,
  { on, games, seed, out, from, rate, stop, watch }: Settings,
): void {
  const dice = quickDice(seed);
  const learner = new Learner(network);
  if (from === undefined) learner.startAfresh(dice);
  const tables = on.map(([map, powers]) => ({
    name: `${map}:${powers}`,
    selfPlay: new SelfPlay(mapById(map), network, powers, dice),
  }));

  const replay = new Replay();
  const errors: number[] = [];
  const scores = new Map<string, { games: number; crosses: number }>();
  for (let game = 1; game <= Math.min(games, stop ?? games); game++) {
    const { name, selfPlay } = itemAt(tables, game % tables.length);
    const opening = choose(OPENINGS, dice);
    const examples: Example[] = [];
    const crosses = selfPlay.game(opening, examples);
    if (watch && dice.pick(watch) === 0) selfPlay.watch(choose(WATCHED, dice), examples);
    replay.add(examples);
    if (opening === 'usual') {
      const score = scores.get(name) ?? { games: 0, crosses: 0 };
      scores.set(name, { games: score.games + 1, crosses: score.crosses + crosses });
    }
    if (game % GAMES_PER_LESSON === 0 && (from === undefined || game > GAMES_BEFORE_RESUMING)) {
      errors.push(
        learner.learn(replay.sample(EXAMPLES_PER_LESSON, dice), rate * (1 - game / games)),
      );
    }
    if (game % Math.ceil(games / REPORTS) === 0 || game === games) {
      const means = [...scores].map(
        ([name, score]) => `${name} ${(score.crosses / score.games).toFixed(2)}`,
      );
      const seconds = Math.round(process.cpuUsage().user / 1e6);
      const error = (sum(errors) / Math.max(errors.length, 1)).toFixed(4);
      errors.length = 0;
      console.log(`${game} games, ${seconds} s, error ${error}: ${means.sort().join(', ')}`);
      scores.clear();
      writeFileSync(out, makeWeights(network));
    }
  }
}

const { values } = parseArgs({
  options: {
    on: text,
    games: text,
    seed: text,
    out: text,
    from: text,
    rate: text,
    stop: text,
    watch: text,
    calibrate: text,
  },
});
const settings = settingsSchema.safeParse(values);
if (settings.success) {
  run(settings.data);
} else {
  console.error(`${z.prettifyError(settings.error)}\n${USAGE}`);
  process.exitCode = 2;
}
