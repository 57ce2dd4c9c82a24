// Test files share their process and its modules, so each must leave those as it found them.
import { afterAll, vi } from 'vitest';
import { removeMadeUpTiles } from '../games/golf/rules/made-up-tiles.js';

afterAll(() => {
  removeMadeUpTiles();
  vi.restoreAllMocks();
});
