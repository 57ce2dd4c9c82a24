import { createRequire } from 'node:module';
import type { SKRSContext2D } from '@napi-rs/canvas';
import { FONTS } from './fonts.js';

/** The calls that both libraries answer alike. Typed from the one that is always installed. */
export type Context = Pick<
  SKRSContext2D,
  | 'arc'
  | 'arcTo'
  | 'beginPath'
  | 'bezierCurveTo'
  | 'clip'
  | 'closePath'
  | 'ellipse'
  | 'fill'
  | 'fillRect'
  | 'fillStyle'
  | 'fillText'
  | 'font'
  | 'getImageData'
  | 'globalAlpha'
  | 'lineCap'
  | 'lineJoin'
  | 'lineTo'
  | 'lineWidth'
  | 'measureText'
  | 'moveTo'
  | 'quadraticCurveTo'
  | 'rect'
  | 'restore'
  | 'rotate'
  | 'roundRect'
  | 'save'
  | 'scale'
  | 'setLineDash'
  | 'stroke'
  | 'strokeStyle'
  | 'strokeText'
  | 'textAlign'
  | 'translate'
>;

export interface Canvas {
  getContext(kind: '2d'): Context;
  toBuffer(type: 'image/png'): Buffer;
}

interface Library {
  readonly name: 'canvas' | '@napi-rs/canvas';
  createCanvas(width: number, height: number): Canvas;
}

interface NodeCanvas extends Pick<Library, 'createCanvas'> {
  registerFont(path: string, face: { family: string }): void;
}

// Required rather than imported, so that the project compiles where `canvas` failed to install.
const require = createRequire(import.meta.url);

function loadNodeCanvas(): Library {
  const { createCanvas, registerFont }: NodeCanvas = require('canvas');
  for (const { path, family } of Object.values(FONTS)) registerFont(path, { family });
  return { name: 'canvas', createCanvas };
}

function loadSpare(): Library {
  const { createCanvas, GlobalFonts }: typeof import('@napi-rs/canvas') =
    require('@napi-rs/canvas');
  for (const { path, family } of Object.values(FONTS)) GlobalFonts.registerFromPath(path, family);
  return { name: '@napi-rs/canvas', createCanvas };
}

function loadLibrary(): Library {
  try {
    return loadNodeCanvas();
  } catch {
    return loadSpare();
  }
}

export const { name: CANVAS_LIBRARY, createCanvas } = loadLibrary();
