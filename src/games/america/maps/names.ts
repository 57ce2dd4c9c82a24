import type { Translate } from '../../../locale/translate.js';
import type { Color } from '../rules/dice.js';
import type { AreaId, GameMap } from '../rules/map.js';

// A map that has no messages goes by the names in its own file.

export function mapName(t: Translate, map: GameMap): string {
  return t.optional(`america-map-${map.id}`) ?? map.name;
}

export function mapTitle(t: Translate, map: GameMap): string {
  return t.optional(`america-title-${map.id}`) ?? map.title;
}

export function regionName(t: Translate, map: GameMap, color: Color): string {
  return (
    t.optional(`america-region-${map.id}-${color}`) ??
    (map.regionNames[color] || t('america-region-unnamed', { color }))
  );
}

export function areaName(t: Translate, map: GameMap, id: AreaId): string {
  return t.optional(areaMessage(map, id)) ?? map.areaById.get(id)?.name ?? id;
}

export function areaMessage(map: GameMap, id: AreaId): string {
  return `america-area-${map.id}-${id}`;
}
