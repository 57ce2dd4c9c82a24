import { isDeepStrictEqual } from 'node:util';
import { itemAt, sum } from '../../../engine/lists.js';
import type { Thought } from '../../../engine/thought.js';
import type { Plan } from '../computer/expert.js';
import { expectedCrosses } from '../computer/expert.js';
import { graphOf } from '../computer/graph.js';
import { trainedNetwork } from '../computer/network.js';
import { Position, type Standing } from '../computer/position.js';
import { standingOf } from '../computer/standing.js';
import {
  affordable,
  leavesChoice,
  openAreas,
  plainResolutions,
  withPowersNeeded,
} from '../rules/choices.js';
import type { Die } from '../rules/dice.js';
import type { AreaId, GameMap } from '../rules/map.js';
import type { Resolution } from '../rules/moves.js';
import { resolveDie } from '../rules/resolve.js';
import type { Power, Sheet } from '../rules/sheet.js';
import { countCrosses, isEmpty, POWERS } from '../rules/sheet.js';
import type { Hand, View } from '../rules/view.js';
import type { Play } from './analysis.js';

/** What accounts for most of the difference between two ways to play a roll. */
export type Reason =
  | { readonly kind: 'cross' }
  | { readonly kind: 'power'; readonly power: Power }
  /** These stay empty either way, and the better play leaves them more numbers. The most telling is first. */
  | { readonly kind: 'room'; readonly areas: readonly AreaId[] }
  /** The better play fills these, and the worse one does not. */
  | { readonly kind: 'fills'; readonly areas: readonly AreaId[]; readonly isMore: boolean };

type Moment = Pick<View, 'map' | 'roll' | 'bag'>;

/**
 * Turns the worse sheet into the better one in steps, and asks the expert after each: first the
 * powers, then the numbers left to each empty area, then which areas are filled. With the crosses,
 * the steps add up to the whole difference.
 */
export function reasonBetween({ map, roll, bag }: Moment, better: Sheet, worse: Sheet): Reason {
  const position = new Position(graphOf(map), trainedNetwork());
  const estimate = (standing: Standing): number => {
    position.load(standing);
    return position.estimate();
  };
  const [goal, start] = [standingOf(map, better, roll, bag), standingOf(map, worse, roll, bag)];
  const standing = { ...goal, spans: start.spans.slice() };
  let crosses = estimate(standing);
  const saved = POWERS.find((power) => better.powers[power] > worse.powers[power]);
  const byPowers = estimate(start) - crosses;
  const byArea = map.areas.flatMap((area, index) => {
    const span = goal.spans[index] ?? 0;
    if (!isEmpty(better, area) || !isEmpty(worse, area) || span === start.spans[index]) return [];
    const before = crosses;
    standing.spans[index] = span;
    crosses = estimate(standing);
    return { id: area.id, gain: before - crosses };
  });
  const roomier = byArea.filter(({ gain }) => gain > 0).sort((a, b) => b.gain - a.gain);
  const onlyIn = (one: Sheet, other: Sheet): AreaId[] =>
    map.areas.filter((area) => !isEmpty(one, area) && isEmpty(other, area)).map(({ id }) => id);
  const filled = onlyIn(better, worse);
  const spared = countCrosses(worse) - countCrosses(better);
  const byFilling = crosses - estimate(goal);
  const parts: (false | undefined | { readonly reason: Reason; readonly gain: number })[] = [
    spared > 0 && { reason: { kind: 'cross' }, gain: spared + byFilling },
    saved && { reason: { kind: 'power', power: saved }, gain: byPowers },
    roomier.length > 0 && {
      reason: { kind: 'room', areas: roomier.map(({ id }) => id) },
      gain: sum(byArea.map(({ gain }) => gain)),
    },
    spared <= 0 &&
      filled.length > 0 && {
        reason: {
          kind: 'fills',
          areas: filled,
          isMore: filled.length > onlyIn(worse, better).length,
        },
        gain: spared + byFilling,
      },
  ];
  const [largest] = parts.flatMap((part) => part || []).sort((a, b) => b.gain - a.gain);
  return largest?.reason ?? { kind: 'room', areas: [] };
}

/** The best play that does something else with the plan's first die, short of a dupe. */
export function* runnerUp(
  view: View,
  hand: Hand,
  plan: Plan,
): Thought<{ best: Play; next: Play | undefined }> {
  const { map, options, roll, bag } = view;
  const playOf = (resolutions: readonly Resolution[]): Play[] => {
    let { sheet } = hand;
    for (const resolution of resolutions) {
      const die = hand.open.find(({ color }) => color === resolution.die);
      const ruling = die && resolveDie(map, sheet, die, resolution);
      if (!ruling?.ok) return [];
      sheet = ruling.value;
    }
    return [{ resolutions, sheet, expected: expectedCrosses(options, sheet, roll, bag) }];
  };
  const best = itemAt(playOf(plan.resolutions), 0);
  const [first, ...rest] = plan.resolutions;
  const [die, other] = hand.open.toSorted(
    (a, b) => Number(b.color === first?.die) - Number(a.color === first?.die),
  );
  const rivals: Play[] = [];
  for (const resolution of die ? singleResolutions(map, hand.sheet, die) : []) {
    const alone = itemAt(playOf([resolution]), 0);
    const asPlanned = rest.length > 0 ? playOf([resolution, ...rest]) : [];
    if (asPlanned.length > 0) rivals.push(...asPlanned);
    else if (other && leavesChoice(map, alone.sheet, other))
      rivals.push(
        ...plainResolutions(map, alone.sheet, other).flatMap((then) => playOf([resolution, then])),
      );
    else rivals.push(alone);
    yield;
  }
  const others = rivals.filter(({ sheet }) => !isDeepStrictEqual(sheet, best.sheet));
  return { best, next: others.sort((a, b) => a.expected - b.expected)[0] };
}

function singleResolutions(map: GameMap, sheet: Sheet, die: Die): Resolution[] {
  const writes = openAreas(map, sheet, die, affordable(sheet)).flatMap(
    ({ id }) => withPowersNeeded(map, sheet, die, [{ area: id, guard: false }]) ?? [],
  );
  return [...writes, ...plainResolutions(map, sheet, die).filter(({ kind }) => kind !== 'write')];
}
