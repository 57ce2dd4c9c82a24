import type { Scene } from '../../drawing/scene.js';
import type { View } from '../rules/view.js';
import { clubsScene } from './clubs.js';

export function scorecardScene(_: {
  readonly view: View;
  readonly names: readonly { readonly name: string; readonly username: string }[];
}): Scene {
  return clubsScene();
}
