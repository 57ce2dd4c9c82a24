import type { Scene } from '../../drawing/scene.js';
import type { Odds } from '../rules/odds.js';
import type { View } from '../rules/view.js';
import { clubsScene } from './clubs.js';

export function courseScene(_: {
  readonly view: View;
  readonly names: readonly { readonly name: string; readonly username: string }[];
  readonly odds?: Odds;
  readonly ended?: boolean;
}): Scene {
  return clubsScene();
}
