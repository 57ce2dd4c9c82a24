import { createRequire } from 'node:module';
import type { SKRSContext2D } from '@napi-rs/canvas';
import { shareFaces } from './fonts.js';

/** The calls that both libraries answer alike. Typed from the one that is always installed. */
export type Context = Pick<
  SKRSContext2D,
  | 'arc'
  | 'beginPath'
  | 'bezierCurveTo'
  | 'closePath'
  | 'ellipse'
  | 'fillRect'
  | 'fillStyle'
  | 'font'
  | 'globalAlpha'
  | 'lineCap'
  | 'lineJoin'
  | 'lineTo'
  | 'lineWidth'
  | 'moveTo'
  | 'quadraticCurveTo'
  | 'rect'
  | 'restore'
  | 'rotate'
  | 'roundRect'
  | 'save'
  | 'scale'
  | 'setLineDash'
  | 'strokeStyle'
  | 'textAlign'
  | 'translate'
> & {
  clip(rule?: FillRule): void;
  fill(rule?: FillRule): void;
  stroke(): void;
  fillText(text: string, x: number, y: number): void;
  strokeText(text: string, x: number, y: number): void;
  measureText(text: string): TextSize;
};

export type FillRule = 'nonzero' | 'evenodd';

export interface TextSize {
  readonly width: number;
  readonly actualBoundingBoxLeft: number;
  readonly actualBoundingBoxRight: number;
  readonly actualBoundingBoxAscent: number;
  readonly actualBoundingBoxDescent: number;
}

/** The context of a real canvas. Scenes get less, as their calls may only be recorded. */
export type CanvasContext = Context &
  Pick<SKRSContext2D, 'clearRect' | 'getImageData' | 'setTransform'>;

export interface Canvas {
  getContext(kind: '2d', settings?: object): CanvasContext;
  toBuffer(type: 'image/png'): Buffer;
}

export interface Library {
  readonly name: 'canvas' | '@napi-rs/canvas';
  createCanvas(width: number, height: number): Canvas;
  /** A canvas of which only the alpha will be read. */
  createMask(width: number, height: number): CanvasContext;
  /** A byte for each pixel in the top left corner of a mask. */
  readAlphas(mask: CanvasContext, width: number, height: number): Uint8Array;
}

interface NodeCanvas extends Pick<Library, 'createCanvas'> {
  registerFont(path: string, face: { family: string }): void;
}

// Required rather than imported, so that the project compiles where `canvas` failed to install.
const require = createRequire(import.meta.url);

function loadNodeCanvas(): Library {
  const { createCanvas, registerFont }: NodeCanvas = require('canvas');
  shareFaces('canvas', ({ path, family }) => registerFont(path, { family }));
  return {
    name: 'canvas',
    createCanvas,
    createMask: (width, height) =>
      createCanvas(width, height).getContext('2d', { pixelFormat: 'A8' }),
    readAlphas(mask, width, height) {
      const { buffer, byteOffset } = mask.getImageData(0, 0, width, height).data;
      return new Uint8Array(buffer, byteOffset, width * height);
    },
  };
}

function loadSpare(): Library {
  const { createCanvas, GlobalFonts }: typeof import('@napi-rs/canvas') =
    require('@napi-rs/canvas');
  shareFaces('@napi-rs/canvas', ({ path, family }) => GlobalFonts.registerFromPath(path, family));
  return {
    name: '@napi-rs/canvas',
    createCanvas,
    createMask: (width, height) => createCanvas(width, height).getContext('2d'),
    readAlphas(mask, width, height) {
      const { data } = mask.getImageData(0, 0, width, height);
      const alphas = new Uint8Array(width * height);
      for (let at = 0; at < alphas.length; at++) alphas[at] = data[4 * at + 3] as number;
      return alphas;
    },
  };
}

function loadLibrary(): Library {
  try {
    return loadNodeCanvas();
  } catch {
    return loadSpare();
  }
}

export const LIBRARY = loadLibrary();
export const { name: CANVAS_LIBRARY, createCanvas } = LIBRARY;

/** For tests and benchmarks. The one in use comes first. */
export function installedLibraries(): Library[] {
  return LIBRARY.name === 'canvas' ? [LIBRARY, loadSpare()] : [LIBRARY];
}
