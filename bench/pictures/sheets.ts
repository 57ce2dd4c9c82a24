import { itemAt, range } from '../../src/engine/lists.js';
import { america, picturesOf } from './games.js';
import type { Drawable, Subject } from './subject.js';

const SOLO = america(1);

export function sheetSubjects(): Subject[] {
  const before = range(20).flatMap((game) => picturesOf(SOLO, `earlier ${game}`));
  const followed = range(20).flatMap((game) => midGame(`followed ${game}`));
  const strangers = range(200).map((game) => itemAt(midGame(`stranger ${game}`), game % 15));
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
