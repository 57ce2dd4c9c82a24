import { setFlagsFromString } from 'node:v8';

/**
 * Where memory is plentiful, V8 lets the heap grow to four times what is in use before it collects,
 * and seldom compacts it. Under `npm run bench -- load` the bot then passes 500 MB within minutes.
 * The first flag holds it to about 425 MB and the second below 400, each for about a tenth of a core.
 * An operator's own flag stands.
 */
export function keepHeapSmall(): void {
  setUnlessGiven(/heap.growing.percent/, '--heap-growing-percent=30');
  setUnlessGiven(/optimize.for.size/, '--optimize-for-size');
}

function setUnlessGiven(name: RegExp, flag: string): void {
  if (!process.execArgv.some((given) => name.test(given))) setFlagsFromString(flag);
}
