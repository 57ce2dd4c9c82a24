import { readFileSync } from 'node:fs';
import { type Network, parseWeights } from './network.js';

let network: Network | undefined;

export function trainedNetwork(): Network {
  network ??= parseWeights(readFileSync(new URL('weights.bin', import.meta.url)));
  return network;
}
