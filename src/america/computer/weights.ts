import { existsSync, readFileSync } from 'node:fs';
import { type Network, parseWeights } from './network.js';

const FOLDER = new URL('weights/', import.meta.url);

const loaded = new Map<string, Network>();

/** The network tuned for this map if there is one, or else the one that plays any map. */
export function networkFor(mapId: string): Network {
  let network = loaded.get(mapId);
  if (network === undefined) {
    const own = new URL(`${mapId}.bin`, FOLDER);
    network = parseWeights(readFileSync(existsSync(own) ? own : new URL('any-map.bin', FOLDER)));
    loaded.set(mapId, network);
  }
  return network;
}
