import type { Scene } from '../../src/drawing/scene.js';

export interface Subject {
  readonly name: string;
  /** Drawn first and not measured, as a running bot will have drawn other games. */
  readonly before: readonly Scene[];
  readonly measured: readonly Scene[];
}

/** The same scenes, each on a backdrop that no cache has seen. */
export function withNewBackdrops(scenes: readonly Scene[], tag: string): Scene[] {
  return scenes.map((scene, index) => ({
    ...scene,
    backdrop: { ...scene.backdrop, key: `${scene.backdrop.key} ${tag} ${index}` },
  }));
}
