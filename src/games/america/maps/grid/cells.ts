import type { Place } from './faults.js';

/** A cell that holds something. */
export interface Cell extends Place {
  readonly text: string;
}

// A spreadsheet runs a cell that begins so, unless an apostrophe comes first.
export function guardFormula(text: string): string {
  return text.replace(/^(?='*[=+\-@])/, "'");
}

export function unguardFormula(text: string): string {
  return text.replace(/^'(?='*[=+\-@])/, '');
}
