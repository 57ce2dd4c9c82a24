import { itemAt } from '../../../../engine/lists.js';
import type { AreaEntry } from '../map-file.js';
import type { Outline, Point } from '../shapes.js';
import { between, distance } from './geometry.js';

/** A soft corner begins at most this far before its point. */
const REACH = 3.5;
const SHARES = [0, 0.2, 0.4, 0.6, 0.8, 1];

/** The outlines as they are drawn. A curve is the same from either end, so neighbors stay joined. */
export function curvesOf({
  shape,
  softCorners,
}: Pick<AreaEntry, 'shape' | 'softCorners'>): readonly Outline[] {
  if (softCorners === undefined) return shape;
  return shape.map((outline, piece) =>
    outline.flatMap((corner, index) => {
      if (softCorners[piece]?.[index] !== '~') return [corner];
      const toward = (step: number): Point => {
        const next = itemAt(outline, (index + step + outline.length) % outline.length);
        return between(corner, next, Math.min(0.5, REACH / distance(corner, next)));
      };
      const [from, to] = [toward(-1), toward(1)];
      return SHARES.map((share) =>
        between(between(from, corner, share), between(corner, to, share), share),
      );
    }),
  );
}
