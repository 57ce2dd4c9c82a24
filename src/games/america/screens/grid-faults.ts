import type { Translate } from '../../../locale/translate.js';
import { quote } from '../../../screens/text/user-text.js';
import type { GridFault } from '../maps/grid/faults.js';
import {
  FEWEST_AREAS,
  MOST_AREAS,
  MOST_BYTES,
  MOST_LINES,
  MOST_UNZIPPED_BYTES,
  NAME_LENGTH,
} from '../maps/grid/limits.js';
import { COLORS, type Color } from '../rules/dice.js';

const MEGABYTE = 1024 * 1024;

/** Says what is wrong with a spreadsheet, in which cell, and how to mend it. */
export function explainGridFault(t: Translate, fault: GridFault): string {
  const colorWord = (color: Color) => t(`america-color-${color}`);
  switch (fault.reason) {
    case 'wrongKind':
      return t('map-file-wrong-kind');
    case 'tooHeavy':
      return t('map-file-too-heavy', { most: MOST_BYTES / MEGABYTE });
    case 'tooHeavyUnzipped':
      return t('map-file-too-heavy-unzipped', { most: MOST_UNZIPPED_BYTES / MEGABYTE });
    case 'unreadable':
      return t('map-file-unreadable');
    case 'notUtf8':
      return t('map-file-not-utf8');
    case 'empty':
      return t('map-file-empty');
    case 'tooRagged':
      return t('map-file-too-ragged');
    case 'openQuote':
      return t('map-file-open-quote', { cell: fault.cell });
    case 'tooLarge':
      return t('map-file-too-large', { cell: fault.cell, most: MOST_LINES });
    case 'date':
      return t('map-file-date', { cell: fault.cell });
    case 'maybeTitle':
      return t('map-file-maybe-title', { ...named(fault), color: colorWord('green') });
    case 'noLetters':
      return t('map-file-no-letters', { cell: fault.cell });
    case 'longName':
      return t('map-file-long-name', { ...named(fault), most: NAME_LENGTH });
    case 'unknownColor':
      return t('map-file-unknown-color', {
        ...named(fault),
        colors: t.list(COLORS.map(colorWord), 'or'),
      });
    case 'tooSmall':
      return t('map-file-too-small', named(fault));
    case 'twoColors':
      return t('map-file-two-colors', { ...named(fault), otherCell: fault.otherCell });
    case 'inPieces':
      return t('map-file-in-pieces', { ...named(fault), otherCell: fault.otherCell });
    case 'alike':
      return t('map-file-alike', {
        ...named(fault),
        otherCell: fault.otherCell,
        otherName: quote(fault.otherName),
      });
    case 'tooFewAreas':
      return t('map-file-too-few-areas', { found: fault.count, fewest: FEWEST_AREAS });
    case 'tooManyAreas':
      return t('map-file-too-many-areas', { cell: fault.cell, most: MOST_AREAS });
    case 'missingColor':
      return t('map-file-missing-color', { color: colorWord(fault.color) });
  }
}

function named({ cell, name }: { cell: string; name: string }): { cell: string; name: string } {
  return { cell, name: quote(name) };
}
