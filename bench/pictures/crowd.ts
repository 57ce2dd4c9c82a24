import { seededDice } from '../../src/engine/dice.js';
import { itemAt, range } from '../../src/engine/lists.js';
import { america, GOLF, type Kind, Playing } from './games.js';
import type { Drawable, Subject } from './subject.js';

const SHEETS_PER_COURSE = 4;
const MOVES_PER_SEAT = 45;

/** What a bot draws with 1,000 games and 2,200 players: each picture for some other game. */
export function crowdSubjects(): Subject[] {
  const sheets = stream(range(800).map((game) => america(game % 2 === 0 ? 1 : 3)));
  const courses = stream(range(200).map(() => GOLF));
  const mixed = (count: number) =>
    range(count).map((n) => (n % (SHEETS_PER_COURSE + 1) === 0 ? courses : sheets).next().value);
  return [{ name: 'A thousand games at once', before: mixed(5000), measured: mixed(5000) }];
}

/** Games that are already under way move in turn. One that ends gives way to new players. */
function* stream(kinds: readonly Kind[]): Generator<Drawable, never> {
  const dice = seededDice('crowd', kinds.length);
  const games = kinds.map((kind, place) => {
    const game = new Playing(kind, `crowd ${kinds.length} ${place}`);
    for (let left = dice.pick(MOVES_PER_SEAT * kind.seats); left > 0 && !game.isOver; left--) {
      game.move();
    }
    return game;
  });
  for (let turn = 0; ; turn++) {
    const place = turn % games.length;
    const game = itemAt(games, place);
    yield* game.newPictures();
    if (game.isOver) games[place] = new Playing(itemAt(kinds, place), `later ${turn}`);
    else game.move();
  }
}
