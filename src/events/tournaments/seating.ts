import { itemAt, range, sum } from '../../engine/lists.js';

const LARGEST_TABLE = 4;
// Against the square of how many tables a player sits from where their standing would put them.
const REPEAT_COST = 40;
const FARTHEST_SWAP = 4;

/** Tables of three or four, as alike as can be. Two and five players need a table of two. */
export function tableSizes(players: number): number[] {
  const tables = Math.ceil(players / LARGEST_TABLE);
  return range(tables).map((table) => Math.ceil((players - table) / tables));
}

/** Seats players, who come best first, near their equals, and then swaps them for as long as that saves repeats. */
export function seatByStanding(
  players: readonly number[],
  timesMet: (a: number, b: number) => number,
): number[][] {
  let taken = 0;
  const tables = tableSizes(players.length).map((size) => {
    taken += size;
    return players.slice(taken - size, taken);
  });
  const home = new Map(tables.flatMap((table, index) => table.map((player) => [player, index])));
  const costAt = (player: number, index: number, inPlaceOf: number): number =>
    (index - (home.get(player) ?? 0)) ** 2 +
    REPEAT_COST *
      sum(
        itemAt(tables, index).map((other) => (other === inPlaceOf ? 0 : timesMet(player, other))),
      );
  const chairs = tables.flatMap((table, index) => table.map((_, seat) => ({ table, index, seat })));

  for (let improved = true; improved; ) {
    improved = false;
    for (const one of chairs) {
      for (const other of chairs.filter(
        ({ index }) => index > one.index && index <= one.index + FARTHEST_SWAP,
      )) {
        const [a, b] = [itemAt(one.table, one.seat), itemAt(other.table, other.seat)];
        const before = costAt(a, one.index, a) + costAt(b, other.index, b);
        if (costAt(a, other.index, b) + costAt(b, one.index, a) >= before) continue;
        one.table[one.seat] = b;
        other.table[other.seat] = a;
        improved = true;
      }
    }
  }
  return tables;
}
