import { setFlagsFromString } from 'node:v8';

/**
 * Where memory is plentiful, V8 lets the heap grow to four times what is in use before it collects.
 * Under `npm run bench -- load` the bot then passes 500 MB within minutes; with this it stays under
 * 400, for about a tenth of a core. An operator's own flag stands.
 */
export function keepHeapSmall(): void {
  const isGiven = process.execArgv.some((flag) => /heap.growing.percent/.test(flag));
  if (!isGiven) setFlagsFromString('--heap-growing-percent=30');
}
