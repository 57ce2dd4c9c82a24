import { seededDice } from '../../src/engine/dice.js';
import { itemAt, range } from '../../src/engine/lists.js';
import type { Picture } from '../../src/screens/screen.js';
import { america, GOLF, type Kind, Playing, picturesOf } from './games.js';

/** Building a scene is part of a picture's cost. */
export type Drawable = Pick<Picture, 'scene'>;

export interface Subject {
  readonly name: string;
  /** Drawn first and not measured, as a running bot will have drawn other games. */
  readonly before: readonly Drawable[];
  readonly measured: readonly Drawable[];
}

const SOLO = america(1);

export function sheetSubjects(): Subject[] {
  const before = range(20).flatMap((game) => picturesOf(SOLO, `earlier ${game}`));
  const followed = range(80).flatMap((game) => midGame(`followed ${game}`));
  const strangers = range(600).map((game) => itemAt(midGame(`stranger ${game}`), game % 15));
  return [
    { name: 'Sheet, move after move', before, measured: followed },
    { name: 'Sheet, each from a game not seen before', before, measured: strangers },
    {
      name: 'Sheet, first on its backdrop',
      before: withNewBackdrops(before.slice(0, 3), 'earlier'),
      measured: withNewBackdrops(strangers.slice(0, 8), 'measured'),
    },
  ];
}

function midGame(seed: string): Drawable[] {
  return picturesOf(SOLO, seed, 30).slice(15);
}

/** The same pictures, each on a backdrop that no cache has seen. */
function withNewBackdrops(pictures: readonly Drawable[], tag: string): Drawable[] {
  return pictures.map((picture, index) => ({
    scene() {
      const { backdrop, ...rest } = picture.scene();
      return { ...rest, backdrop: { ...backdrop, key: `${backdrop.key} ${tag} ${index}` } };
    },
  }));
}

export function courseSubjects(): Subject[] {
  const earlier = range(20).flatMap((game) => picturesOf(GOLF, `earlier ${game}`, 30));
  const holes = range(48).map((game) => picturesOf(GOLF, `hole ${game}`, 25));
  return [
    {
      name: 'Course, move after move',
      before: [...earlier, ...holes.flatMap((pictures) => pictures.slice(0, 1))],
      measured: holes.flatMap((pictures) => pictures.slice(1)),
    },
    {
      name: 'Course, first of a hole',
      before: earlier,
      measured: range(100).flatMap((game) => picturesOf(GOLF, `new hole ${game}`, 1)),
    },
  ];
}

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
