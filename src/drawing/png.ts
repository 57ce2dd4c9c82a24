import { createCanvas } from './canvas.js';
import type { Scene } from './scene.js';

export function renderPng(scene: Scene): Buffer {
  const canvas = createCanvas(scene.width, scene.height);
  const ctx = canvas.getContext('2d');
  ctx.save();
  scene.backdrop.draw(ctx);
  ctx.restore();
  scene.draw(ctx);
  return canvas.toBuffer('image/png');
}
