import type { Picture } from '../../src/screens/screen.js';

/** Building a scene is part of a picture's cost. */
export type Drawable = Pick<Picture, 'scene'>;

export interface Subject {
  readonly name: string;
  /** Drawn first and not measured, as a running bot will have drawn other games. */
  readonly before: readonly Drawable[];
  readonly measured: readonly Drawable[];
}
