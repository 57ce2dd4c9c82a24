import { choose, type Dice, seededDice, shuffle } from '../../src/engine/dice.js';

export class Chance {
  readonly #dice: Dice;

  constructor(seed: string, stream: string) {
    this.#dice = seededDice(seed, stream);
  }

  percent(share: number): boolean {
    return this.#dice.pick(100) < share;
  }

  between(least: number, most: number): number {
    return least + this.#dice.pick(most - least + 1);
  }

  oneOf<T>(items: readonly T[]): T {
    return choose(items, this.#dice);
  }

  shuffled<T>(items: readonly T[]): T[] {
    return shuffle(items, this.#dice);
  }
}
