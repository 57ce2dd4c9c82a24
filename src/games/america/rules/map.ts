import type { MapFile } from '../maps/map-file.js';
import type { Color } from './dice.js';

export type AreaId = string;

/** `all` is guard, dupe and color change. */
export type PowerSet = 'all' | 'color-change';

/** A state, a prefecture or a country. */
export interface Area {
  readonly id: AreaId;
  readonly name: string;
  /** Other ways that people type it. */
  readonly aliases: readonly string[];
  readonly color: Color;
  readonly neighbors: readonly AreaId[];
}

export interface GameMap {
  readonly id: string;
  /** As in "USA". */
  readonly name: string;
  /** As in "Rolling America". */
  readonly title: string;
  /** What an area is called here: "state", "states". */
  readonly noun: { readonly one: string; readonly many: string };
  /** The powers of the published game on this map. */
  readonly powers: PowerSet;
  readonly rounds: number;
  /** A server's own, whose names are what someone has typed. */
  readonly isOwn: boolean;
  /** With its shapes, for the pictures. */
  readonly file: MapFile;
  /** No two maps have one id, so that stands for it in the key of a picture or a piece. */
  toJSON(): string;
  readonly regionNames: Readonly<Record<Color, string>>;
  /** Whether some neighbors are joined by a line rather than an edge. */
  readonly hasSeaLinks: boolean;
  /** Sorted by name. */
  readonly areas: readonly Area[];
  readonly areaById: ReadonlyMap<AreaId, Area>;
}
