import { expect, test } from 'vitest';
import { CANVAS_LIBRARY } from '../../src/drawing/canvas.js';

test.runIf(process.env.REQUIRE_NODE_CANVAS === '1')('pictures are drawn by node-canvas', () => {
  expect(CANVAS_LIBRARY).toBe('canvas');
});
