import { expect, test } from 'vitest';
import { america, GOLF, picturesOf } from '../../bench/pictures/games.js';
import { LIBRARY } from '../../src/drawing/canvas.js';
import { Renderer } from '../../src/drawing/renderer.js';
import { asSent } from '../../src/drawing/scene.js';
import { MAPS } from '../../src/games/america/maps/maps.js';

const HOLE = picturesOf({ ...GOLF, options: { holes: 2, course: 'random' } }, 'test');

test.each([
  ...MAPS.map(({ id }) => [id, picturesOf(america(2, id), 'kept')] as const),
  ['golf', HOLE] as const,
])(
  'a picture of %s made of kept pieces and backdrops is the one that a new bot draws',
  async (_, pictures) => {
    const busy = new Renderer(LIBRARY);
    for (const picture of [...pictures, ...pictures]) await busy.render(asSent(picture.scene()));
    for (const picture of pictures.filter((_, n) => n % 25 === 10)) {
      const expected = await new Renderer(LIBRARY).render(asSent(picture.scene()));
      expect((await busy.render(asSent(picture.scene()))).equals(expected)).toBe(true);
    }
    expect(pictures.length).toBeGreaterThan(10);
  },
);
