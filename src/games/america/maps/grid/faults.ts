import type { Color } from '../../rules/dice.js';

/** A cell's place in the file, counted from 0. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

/** A `cell` is an address as a spreadsheet shows it, such as B7. */
export type GridFault =
  | { readonly reason: 'wrongKind' | 'tooHeavy' | 'tooHeavyUnzipped' | 'unreadable' }
  | { readonly reason: 'notUtf8' | 'empty' | 'tooRagged' }
  | { readonly reason: 'openQuote' | 'tooLarge' | 'date'; readonly cell: string }
  | {
      readonly reason: 'maybeTitle' | 'noLetters' | 'longName' | 'unknownColor' | 'tooSmall';
      readonly cell: string;
      readonly name: string;
    }
  | {
      readonly reason: 'twoColors' | 'inPieces';
      readonly cell: string;
      readonly otherCell: string;
      readonly name: string;
    }
  | {
      readonly reason: 'alike';
      readonly cell: string;
      readonly otherCell: string;
      readonly name: string;
      readonly otherName: string;
    }
  | { readonly reason: 'tooFewAreas'; readonly count: number }
  | { readonly reason: 'tooManyAreas'; readonly cell: string }
  | { readonly reason: 'missingColor'; readonly color: Color };

export function addressOf({ row, column }: Place): string {
  return `${columnName(column)}${row + 1}`;
}

export function placeOf(address: string): Place {
  const letters = [...address.replace(/\d/g, '')];
  const column = letters.reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(address.slice(letters.length)) - 1, column: column - 1 };
}

function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}
