import { setFlagsFromString } from 'node:v8';

/**
 * Where memory is plentiful, V8 lets the heap grow to four times what is in use before it collects,
 * which is 150 MB more for a busy bot. An operator's own setting stands.
 */
export function keepHeapSmall(): void {
  if (process.execArgv.some((flag) => /^--heap[-_]growing[-_]percent/.test(flag))) return;
  setFlagsFromString('--heap-growing-percent=35');
}
