import { accept, type Ruling, refuse } from '../../../../engine/ruling.js';
import { squash } from '../../../../screens/text/typed.js';
import type { Color } from '../../rules/dice.js';
import type { Entry } from './entries.js';
import { addressOf, type GridFault } from './faults.js';
import { FEWEST_AREAS, MOST_AREAS, NAME_LENGTH } from './limits.js';

export interface NamedArea {
  readonly key: string;
  readonly name: string;
  readonly color: Color | undefined;
  /** The address of its first cell. */
  readonly cell: string;
}

/** In the order in which they first appear. */
export function areasOf(entries: readonly Entry[]): Ruling<NamedArea[], GridFault> {
  const firsts = new Map<string, Entry>();
  const colored = new Map<string, Entry>();
  const names = new Map<string, string>();
  for (const entry of entries) {
    const { key, name, color } = entry;
    if (!firsts.has(key)) {
      const fault = newNameFault(entry, [...firsts.values()]);
      if (fault) return refuse(fault);
      firsts.set(key, entry);
    }
    const earlier = colored.get(key);
    if (color && earlier && earlier.color !== color) {
      return refuse({ reason: 'twoColors', name, ...bothCells(earlier, entry) });
    }
    if (color && !earlier) colored.set(key, entry);
    const kept = names.get(key);
    if (kept === undefined || (kept !== name && care(name) > care(kept))) names.set(key, name);
  }
  if (firsts.size < FEWEST_AREAS) return refuse({ reason: 'tooFewAreas', count: firsts.size });
  return accept(
    [...firsts].map(([key, first]) => ({
      key,
      name: names.get(key) ?? first.name,
      color: colored.get(key)?.color,
      cell: addressOf(first),
    })),
  );
}

function newNameFault(entry: Entry, others: readonly Entry[]): GridFault | undefined {
  const { name, strayWord } = entry;
  const cell = addressOf(entry);
  if (strayWord !== undefined) return { reason: 'unknownColor', cell, name: strayWord };
  if (name.length > NAME_LENGTH) return { reason: 'longName', cell, name };
  const typed = squash(name);
  if (typed === '') return { reason: 'noLetters', cell, name };
  const twin = others.find((other) => squash(other.name) === typed);
  if (twin) return { reason: 'alike', name: twin.name, otherName: name, ...bothCells(twin, entry) };
  return others.length < MOST_AREAS ? undefined : { reason: 'tooManyAreas', cell };
}

function bothCells(first: Entry, second: Entry): { cell: string; otherCell: string } {
  return { cell: addressOf(first), otherCell: addressOf(second) };
}

/** Of an area's spellings, "Old Town" is kept before "OLD TOWN" or "old town". */
function care(name: string): number {
  if (name.length > NAME_LENGTH) return -1;
  return /^\P{L}*\p{Lu}.*\p{Ll}/u.test(name) ? 1 : 0;
}
