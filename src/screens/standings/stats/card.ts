import type { HUES } from '../../../drawing/palette.js';
import type { HeadToHead } from '../../../store/standings/careers.js';
import type { Fact } from '../../presentation.js';

export interface Bar {
  readonly label: string;
  readonly games: number;
}

/** One game's part of the card. */
export interface Section {
  readonly title: string;
  readonly hue: keyof typeof HUES;
  /** The map that the rating and the charts are of. */
  readonly map: string | undefined;
  /** What stands in place of the charts until they have played. */
  readonly invitation: Fact | undefined;
  readonly headlines: readonly Fact[];
  readonly ratings: readonly number[];
  readonly scoreName: string;
  readonly bars: readonly Bar[];
  readonly facts: readonly Fact[];
  readonly headToHead: HeadToHead | undefined;
}

/** All that the picture shows. Names are ready to be drawn. */
export interface Card {
  readonly name: string;
  readonly rival: string;
  readonly note: string;
  readonly sections: readonly Section[];
}
