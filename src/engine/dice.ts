import { createHash } from 'node:crypto';

/** The only source of chance that rules see. Tests pass scripted ones. */
export interface Dice {
  /** A whole number from 0 to `sides - 1`, each equally likely. */
  pick(sides: number): number;
}

function randomHex(bytes: number): string {
  return crypto.getRandomValues(Buffer.alloc(bytes)).toString('hex');
}

export function makeSeed(): string {
  return randomHex(32);
}

export function makeId(): string {
  return randomHex(8);
}

const WORDS = 2 ** 32;

/**
 * SHA-256 in counter mode, so that the dice already seen say nothing about the coming ones.
 * Each `stream` of one seed is independent of the others.
 */
export function seededDice(seed: string, stream: number | string): Dice {
  let block = Buffer.alloc(0);
  let offset = 0;
  let counter = 0;

  function nextWord(): number {
    if (offset === block.length) {
      block = createHash('sha256').update(`${seed}:${stream}:${counter++}`).digest();
      offset = 0;
    }
    offset += 4;
    return block.readUInt32BE(offset - 4);
  }

  return {
    pick(sides: number): number {
      const fair = WORDS - (WORDS % sides);
      let word = nextWord();
      while (word >= fair) word = nextWord();
      return word % sides;
    },
  };
}

export function choose<T>(items: readonly T[], dice: Dice): T {
  if (items.length === 0) throw new RangeError('Nothing to choose from');
  return items[dice.pick(items.length)] as T;
}

export function shuffle<T>(items: readonly T[], dice: Dice): T[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(dice.pick(rest.length), 1));
}
