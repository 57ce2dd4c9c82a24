import { itemAt, range } from '../../../engine/lists.js';
import { playing } from '../../../engine/simulation.js';
import type { Thought } from '../../../engine/thought.js';
import type { Translate } from '../../../locale/translate.js';
import type { Picture } from '../../../screens/screen.js';
import { defuse } from '../../../screens/text/user-text.js';
import { americaEngine } from '../engine.js';
import { mapName } from '../maps/names.js';
import { newPlayer, powersIn } from '../rules/game.js';
import type { GameMap } from '../rules/map.js';
import { pictureOf } from './sheets.js';
import { areaLabel } from './words.js';

const TRIAL_GAMES = 8;

export function blankSheet(t: Translate, map: GameMap): Picture {
  const { settled: sheet } = newPlayer({ map: map.id, powers: map.powers, confirm: false });
  const picture = pictureOf(t, 'map', {
    map,
    player: { name: mapName(t, map), username: '' },
    sheet,
    score: 0,
    powers: powersIn(map.powers),
    roll: 1,
    dice: [],
    bag: [],
    latest: [],
    lit: { action: 'write', areas: [] },
    verdict: t('map-picture-rounds', { count: map.rounds }),
    gaveUp: true,
  });
  const areas = map.areas.map(({ id }) => areaLabel(t, map, id)).join(', ');
  return { ...picture, alt: t('map-alt', { name: mapName(t, map), areas }) };
}

export function describeMap(t: Translate, map: GameMap): string {
  return `**${defuse(mapName(t, map))}** · ${t('map-size', { areas: map.areas.length, rounds: map.rounds })}`;
}

export function* expertsMean(
  t: Translate,
  { id: map, file: carried, powers }: GameMap,
): Thought<string> {
  let total = 0;
  for (const game of range(TRIAL_GAMES)) {
    const options = { map, carried, powers, confirm: false };
    const { outcome } = yield* playing(americaEngine, {
      seed: `trial ${game}`,
      options,
      levels: ['expert'],
    });
    total += itemAt(outcome.finishes, 0).score;
  }
  return t('map-expert', { crosses: t.number(total / TRIAL_GAMES, 1), games: TRIAL_GAMES });
}
