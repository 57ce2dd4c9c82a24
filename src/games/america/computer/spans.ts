import { range } from '../../../engine/lists.js';

/**
 * An area's span is the numbers that it can still take. Only these can arise, so a span is an index
 * into this list.
 */
export const SPANS: readonly (readonly number[])[] = [
  [1, 2, 3, 4, 5, 6],
  ...[1, 2, 3, 4].map((low) => [low, low + 1, low + 2]),
  ...[1, 2, 3, 4, 5].map((low) => [low, low + 1]),
  ...[2, 3, 4, 5].map((only) => [only]),
  [],
];

export const OPEN = 0;
export const DEAD = SPANS.length - 1;
/** Stands for the span of an area that is not empty. */
export const FILLED = SPANS.length;
/** Stands for the number of a cross or a guarded copy, which bind no neighbor. */
export const HARMLESS = 0;

export function spanOf(numbers: readonly number[]): number {
  const span = SPANS.findIndex((candidate) => candidate.join() === numbers.join());
  if (span < 0) throw new RangeError(`No area can take just ${numbers}`);
  return span;
}

const TAKES = Uint8Array.from([...SPANS, []], (numbers) =>
  numbers.reduce((bits, value) => bits | (1 << value), 0),
);

const NARROWED = Uint8Array.from(
  SPANS.flatMap((numbers, span) =>
    range(8).map((value) =>
      value === HARMLESS || value > 6
        ? span
        : spanOf(numbers.filter((number) => Math.abs(number - value) <= 1)),
    ),
  ),
);

export function takes(span: number, value: number): boolean {
  return ((TAKES[span] ?? 0) & (1 << value)) !== 0;
}

/** What is left of an empty area's span once `value` is written next door. */
export function narrowed(span: number, value: number): number {
  return NARROWED[span * 8 + value] ?? 0;
}
