import type { Dice } from '../../../../engine/dice.js';
import { accept, type Ruling, refuse } from '../../../../engine/ruling.js';
import { teeOff } from '../match/rounds.js';
import type { Move, Refusal } from '../moves.js';
import type { Designing, Game } from '../state.js';
import { distance, type Hex, sameHex } from './hex.js';
import {
  FEWEST_TILES,
  freeSlots,
  greenSpots,
  type Hole,
  type LaidTile,
  MOST_TILES,
  TEE,
  terrainAt,
} from './hole.js';
import { surpriseHole } from './surprise.js';

type Result = Ruling<Game, Refusal>;
type DesignMove = Extract<
  Move,
  { kind: 'preview' | 'lay' | 'takeBack' | 'tilesDone' | 'green' | 'surprise' }
>;

const notNow = refuse({ reason: 'notNow' });

export function design(game: Game, move: DesignMove, dice: Dice): Result {
  const { stage, hole } = game;
  if (stage.kind !== 'tiles' && stage.kind !== 'green') return notNow;
  switch (move.kind) {
    case 'preview':
      return preview(game, stage, move.tile);
    case 'lay':
      return lay(game, stage, move.tile);
    case 'takeBack':
      return takeBack(game, stage);
    case 'tilesDone':
      if (stage.kind === 'green') return notNow;
      if (hole.tiles.length < FEWEST_TILES) return refuse({ reason: 'tooFewTiles' });
      return accept({ ...game, stage: { ...stage, kind: 'green', preview: null } });
    case 'green':
      return placeGreen(game, move.hex);
    case 'surprise': {
      const offered = stage.kind === 'tiles' ? unlaid(hole, stage) : [];
      return accept(teeOff(game, surpriseHole(hole, offered, dice)));
    }
  }
}

export function unlaid(hole: Hole, { offered }: Designing): string[] {
  return offered.filter((id) => !hole.tiles.some((tile) => tile.id === id));
}

function preview(game: Game, stage: Designing, tile: LaidTile | null): Result {
  if (tile === null) {
    return stage.kind === 'tiles'
      ? accept({ ...game, stage: { ...stage, preview: null } })
      : notNow;
  }
  const fitted = fit(game.hole, stage, tile);
  return fitted.ok ? accept({ ...game, stage: { ...stage, preview: fitted.value } }) : fitted;
}

function lay(game: Game, stage: Designing, tile: LaidTile): Result {
  const fitted = fit(game.hole, stage, tile);
  if (!fitted.ok) return fitted;
  return accept(withTiles(game, stage, [...game.hole.tiles, fitted.value]));
}

function fit(hole: Hole, stage: Designing, tile: LaidTile): Ruling<LaidTile, Refusal> {
  if (hole.tiles.length === MOST_TILES) return refuse({ reason: 'tooManyTiles' });
  if (stage.kind === 'green') return notNow;
  if (!unlaid(hole, stage).includes(tile.id)) return refuse({ reason: 'tileNotOffered' });
  const center = freeSlots(hole).find((slot) => sameHex(slot, tile.center));
  if (center === undefined) return refuse({ reason: 'slotNotFree' });
  return accept({ id: tile.id, center, rotation: ((tile.rotation % 6) + 6) % 6 });
}

function takeBack(game: Game, stage: Designing): Result {
  const { tiles } = game.hole;
  if (tiles.length === 0) return refuse({ reason: 'nothingToTakeBack' });
  // It was the fourth tile that ended the laying, so going back takes it up.
  const keepsAll = stage.kind === 'green' && tiles.length < MOST_TILES;
  return accept(withTiles(game, stage, keepsAll ? tiles : tiles.slice(0, -1)));
}

function placeGreen(game: Game, hex: Hex): Result {
  const { hole } = game;
  if (hole.tiles.length < FEWEST_TILES) return refuse({ reason: 'tooFewTiles' });
  if (terrainAt(hole, hex) === undefined) return refuse({ reason: 'greenOffCourse' });
  const green = greenSpots(hole).find((spot) => sameHex(spot, hex));
  if (green === undefined) return refuse({ reason: 'greenTooClose', distance: distance(TEE, hex) });
  return accept(teeOff(game, { ...hole, green }));
}

function withTiles(game: Game, stage: Designing, tiles: readonly LaidTile[]): Game {
  const kind = tiles.length === MOST_TILES ? 'green' : 'tiles';
  return { ...game, hole: { tiles, green: null }, stage: { ...stage, kind, preview: null } };
}
