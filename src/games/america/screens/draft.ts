import type { Spending } from '../rules/choices.js';
import type { Color } from '../rules/dice.js';
import { COLORS, DIE_COLORS, type DieColor } from '../rules/dice.js';
import type { AreaId } from '../rules/map.js';
import type { Copy, Write } from '../rules/moves.js';

/** A half-made choice. It lives only in custom ids, and spends nothing. */
export interface Draft extends Spending {
  readonly die: DieColor;
  readonly dupe: boolean;
  /** The first copy of a dupe, once chosen. */
  readonly first?: Copy;
  /** Where too many areas are open for a button each, the region to choose from. */
  readonly region?: Color;
}

export function plainDraft(die: DieColor): Draft {
  return { die, guard: false, colorChange: false, dupe: false };
}

/** As in `green.cd.TX.g~red`: the die, the powers switched on, a dupe's first copy, and a region. */
export function makeDraft({ die, guard, colorChange, dupe, first, region }: Draft): string {
  const powers = `${colorChange ? 'c' : ''}${dupe ? 'd' : ''}${guard ? 'g' : ''}`;
  const choice = [die, powers, ...(first ? [first.area, first.guard ? 'g' : ''] : [])].join('.');
  return region ? `${choice}~${region}` : choice;
}

export function parseDraft(text: string | undefined): Draft | undefined {
  const [choice, region] = text?.split('~') ?? [];
  const [color, powers = '', area, firstGuard] = choice?.split('.') ?? [];
  const die = DIE_COLORS.find((candidate) => candidate === color);
  if (die === undefined || !/^c?d?g?$/.test(powers)) return undefined;
  const dupe = powers.includes('d');
  return {
    die,
    dupe,
    colorChange: powers.includes('c'),
    guard: powers.includes('g'),
    region: COLORS.find((candidate) => candidate === region),
    first: dupe && area ? { area, guard: firstGuard === 'g' } : undefined,
  };
}

export function finishDraft({ die, guard, colorChange, first }: Draft, area: AreaId): Write {
  const last = { area, guard };
  return { kind: 'write', die, colorChange, copies: first ? [first, last] : [last] };
}

/** The draft and the last tap that make this move. */
export function draftBefore({ die, colorChange, copies }: Write): readonly [Draft, AreaId] {
  const [first, second] = copies;
  const last = second ?? first;
  const dupe = second !== undefined;
  return [{ die, colorChange, guard: last.guard, dupe, first: second && first }, last.area];
}
