import type { Seat } from '../../../engine/engine.js';
import { sum } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import type { View } from '../rules/view.js';

export interface Cell {
  readonly text: string;
  readonly cubes?: number;
  /** First to arrive. */
  readonly first?: boolean;
}

export interface Row {
  readonly label: string | Seat;
  /** One for each hole played. */
  readonly cells: readonly Cell[];
  readonly total: Cell;
  readonly leading: boolean;
}

/** What a scorecard says. */
export function rowsOf(t: Translate, view: View): Row[] {
  const pars = view.scorecard.map(({ par }) => par);
  const shots = linesOf(view, 0).map((line) => line?.ball.shots ?? 0);
  const players = view.players.map((_, seat) => playerRow(t, view, seat));
  const alone = players.length === 1;
  return [
    plainRow(t('golf-picture-row-par'), pars),
    ...(alone ? [plainRow(t('golf-picture-row-shots'), shots)] : []),
    ...players,
  ];
}

function plainRow(label: string, values: readonly number[]): Row {
  const cells = values.map((value) => ({ text: String(value) }));
  return { label, cells, total: { text: String(sum(values)) }, leading: false };
}

function playerRow(t: Translate, view: View, seat: Seat): Row {
  const alone = view.players.length === 1;
  const write = alone ? againstPar : String;
  const cells = linesOf(view, seat).map((line) =>
    line === null
      ? { text: '–' }
      : {
          text: write(line.score),
          cubes: line.ball.cubes,
          first: !alone && line.ball.arrived === 1,
        },
  );
  if (view.players[seat]?.left)
    return { label: seat, cells, total: { text: t('golf-picture-left') }, leading: false };

  const { score, cubes } = totalsOf(view, seat);
  const beaten = view.players.some(({ left }, rival) => {
    const other = totalsOf(view, rival);
    return !left && (other.score - score || other.cubes - cubes) < 0;
  });
  return {
    label: seat,
    cells,
    total: { text: write(score), cubes },
    leading: !alone && cells.length > 0 && !beaten,
  };
}

function linesOf({ scorecard }: View, seat: Seat) {
  return scorecard.map(({ lines }) => lines[seat] ?? null);
}

function totalsOf(view: View, seat: Seat): { score: number; cubes: number } {
  const lines = linesOf(view, seat).filter((line) => line !== null);
  return {
    score: sum(lines.map(({ score }) => score)),
    cubes: sum(lines.map(({ ball }) => ball.cubes)),
  };
}

function againstPar(score: number): string {
  if (score === 0) return '0';
  return score > 0 ? `+${score}` : `–${-score}`;
}
