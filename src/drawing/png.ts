import { LIBRARY } from './canvas.js';
import { Renderer } from './render/renderer.js';
import type { Scene } from './scene.js';

const renderer = new Renderer(LIBRARY);

/** The same scene always gives the same bytes, whatever was drawn before. */
export function renderPng(scene: Scene): Buffer {
  return renderer.render(scene);
}
