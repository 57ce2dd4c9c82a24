// Plays experts against each other, and says whether any club, golfer or card is out of balance.
import { parseArgs } from 'node:util';
import type { Engine } from '../src/engine/engine.js';
import { itemAt, range, sum } from '../src/engine/lists.js';
import { playOut } from '../src/engine/simulation.js';
import { type Golf, golfEngine } from '../src/games/golf/engine.js';
import { CARDS, GOLFERS } from '../src/games/golf/rules/cards/cards.js';
import { CLUBS } from '../src/games/golf/rules/shot/clubs.js';
import type { Game } from '../src/games/golf/rules/state.js';

/** How often each name came off, of the times that it could have. */
class Rates {
  readonly #counts = new Map<string, { hits: number; tries: number }>();

  add(name: string, hits: number, tries = 1): void {
    const before = this.#counts.get(name) ?? { hits: 0, tries: 0 };
    this.#counts.set(name, { hits: before.hits + hits, tries: before.tries + tries });
  }

  print(title: string, names: readonly string[], least: number, most = 1): void {
    console.log(`\n${title}`);
    for (const name of names) {
      const { hits, tries } = this.#counts.get(name) ?? { hits: 0, tries: 0 };
      const rate = hits / tries;
      const balanced = rate >= least && rate <= most;
      if (!balanced) process.exitCode = 1;
      const percent = (100 * rate).toFixed(1).padStart(5);
      console.log(`  ${name.padEnd(14)}${percent}% of ${tries}${balanced ? '' : '  OFF'}`);
    }
  }
}

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '6000' },
    seed: { type: 'string', default: 'balance' },
    rules: { type: 'string', default: `${golfEngine.rulesVersion}` },
  },
});
const games = Number(values.games);
if (!Number.isInteger(games) || games < 1) throw new RangeError('--games takes a whole number');
const engine: Engine<Golf> = { ...golfEngine, rulesVersion: Number(values.rules) };
const rates = new Rates();
let [moves, turns, shared] = [0, 0, 0];

for (const number of range(games)) {
  const held = [new Set<string>(), new Set<string>()];
  const played = [new Set<string>(), new Set<string>()];
  let players: Game['players'] = [];
  const { finishes } = playOut(
    engine,
    {
      seed: `${values.seed}:${number}`,
      options: { holes: null, course: 'designed' },
      levels: ['expert', 'expert'],
    },
    (before, move, after) => {
      players = after.players;
      for (const [seat, { cards }] of before.players.entries()) {
        for (const card of cards) itemAt(held, seat).add(card);
      }
      if (move.kind === 'card') itemAt(played, before.active).add(move.card);
      if (before.stage.kind === 'aim' || before.stage.kind === 'shot') moves++;
    },
  );

  const tied = finishes.every(({ place }) => place === 1);
  if (tied) shared++;
  for (const { seat, place } of finishes) {
    const { golfer, shotsByClub } = itemAt(players, seat);
    const shots = sum(Object.values(shotsByClub));
    turns += shots;
    rates.add(golfer, tied ? 0.5 : Number(place === 1));
    for (const club of CLUBS) rates.add(club, shotsByClub[club] ?? 0, shots);
    for (const card of itemAt(held, seat)) rates.add(card, Number(itemAt(played, seat).has(card)));
  }
}

console.log(`${games} games under rules version ${engine.rulesVersion}, ${shared} of them tied`);
console.log(
  `${(turns / games).toFixed(1)} shots a game, ${(moves / turns).toFixed(1)} moves a shot`,
);
rates.print('Shots by club', CLUBS, 0.05);
rates.print('Games won by golfer, a tie as half', GOLFERS, 0.43, 0.57);
rates.print('Games in which a held card was played', CARDS, 0.2);
