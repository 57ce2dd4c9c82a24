import { setFlagsFromString } from 'node:v8';

/** An operator's own settings stand. docs/load.md has what these save. */
export function keepHeapSmall(): void {
  // Where memory is plentiful, V8 lets the heap grow to four times what is in use before it collects.
  setUnlessGiven('heap-growing-percent', '--heap-growing-percent=15');
  // Once the caches have kept many of a picture's parts, V8 would make them all in the old heap.
  setUnlessGiven('allocation-site-pretenuring', '--no-allocation-site-pretenuring');
}

function setUnlessGiven(name: string, flag: string): void {
  const isGiven = process.execArgv.some((given) => given.replaceAll('_', '-').includes(name));
  if (!isGiven) setFlagsFromString(flag);
}
