// Trains the America expert's network by self-play. docs/reference/computers.md has the command.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { itemAt } from '../../src/engine/lists.js';
import { graphOf } from '../../src/games/america/computer/graph.js';
import {
  blankNetwork,
  makeWeights,
  parseWeights,
} from '../../src/games/america/computer/network.js';
import { MAPS, mapById } from '../../src/games/america/maps/maps.js';
import { ROLLS } from '../../src/games/america/rules/dice.js';
import { quickDice } from './chance.js';
import { Learner } from './learner.js';
import { type Example, SelfPlay } from './self-play.js';

const USAGE =
  'Usage: npm run train:america -- --on MAP:POWERS[,...] --games N --seed S --out FILE ' +
  '[--from FILE] [--rate R]';
const GAMES_PER_LESSON = 32;
const REPORTS = 20;
/** One game in this many starts badly, so that beginners' sheets are judged well too. */
const CARELESS_EVERY = 8;

const text = { type: 'string' } as const;
const tableSchema = z.tuple([z.enum(MAPS.map(({ id }) => id)), z.enum(['all', 'color-change'])]);
const settingsSchema = z.object({
  on: z
    .string()
    .transform((list) => list.split(',').map((table) => table.split(':')))
    .pipe(z.array(tableSchema)),
  games: z.coerce.number().int().positive(),
  seed: z.string(),
  out: z.string(),
  from: z.string().optional(),
  rate: z.coerce.number().positive().default(0.003),
});

function train({ on, games, seed, out, from, rate }: z.infer<typeof settingsSchema>): void {
  const dice = quickDice(seed);
  const network = from === undefined ? blankNetwork() : parseWeights(readFileSync(from));
  const learner = new Learner(network);
  if (from === undefined) learner.startAfresh(dice);
  const tables = on.map(([map, powers]) => ({
    name: `${map}:${powers}`,
    selfPlay: new SelfPlay(graphOf(mapById(map)), network, powers, dice),
  }));

  const examples: Example[] = [];
  const scores = new Map<string, { games: number; crosses: number }>();
  for (let game = 1; game <= games; game++) {
    const { name, selfPlay } = itemAt(tables, game % tables.length);
    const careless = dice.pick(CARELESS_EVERY) === 0 ? 1 + dice.pick(ROLLS - 1) : 0;
    const crosses = selfPlay.game(careless, examples);
    if (careless === 0) {
      const score = scores.get(name) ?? { games: 0, crosses: 0 };
      scores.set(name, { games: score.games + 1, crosses: score.crosses + crosses });
    }
    if (game % GAMES_PER_LESSON === 0) learner.learn(examples.splice(0), rate * (1 - game / games));
    if (game % Math.ceil(games / REPORTS) === 0 || game === games) {
      const means = [...scores].map(
        ([name, score]) => `${name} ${(score.crosses / score.games).toFixed(2)}`,
      );
      const seconds = Math.round(process.cpuUsage().user / 1e6);
      console.log(`${game} games, ${seconds} s: ${means.sort().join(', ')}`);
      scores.clear();
      writeFileSync(out, makeWeights(network));
    }
  }
}

const { values } = parseArgs({
  options: { on: text, games: text, seed: text, out: text, from: text, rate: text },
});
const settings = settingsSchema.safeParse(values);
if (settings.success) {
  train(settings.data);
} else {
  console.error(`${z.prettifyError(settings.error)}\n${USAGE}`);
  process.exitCode = 2;
}
