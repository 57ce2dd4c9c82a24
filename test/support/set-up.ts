import { createHash } from 'node:crypto';
import { afterAll, beforeEach, vi } from 'vitest';
import { removeMadeUpTiles } from '../games/golf/rules/made-up-tiles.js';

// Each test meets the same seeds and ids on every run. TEST_SEED gives it others.
beforeEach(({ task }) => {
  let drawn = 0;
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => {
    const hash = createHash('shake256', { outputLength: bytes.byteLength });
    hash.update(`${process.env.TEST_SEED ?? ''}:${task.name}:${drawn++}`);
    hash.digest().copy(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength));
    return bytes;
  });
});

// Test files share their process and its modules, so each must leave those as it found them.
afterAll(() => {
  removeMadeUpTiles();
  vi.restoreAllMocks();
});
