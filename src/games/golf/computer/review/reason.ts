import { cheapest } from '../../../../engine/lists.js';
import type { Play } from '../../rules/moves.js';
import type { Choice } from '../expert/choice.js';
import { countsOn } from '../expert/during-shot.js';
import { type Forecast, forecaster, MEASURES, type Measure } from './forecast.js';
import { costBeyond, type Position } from './position.js';

/** A difference below this is within the error of the expert's estimates. */
export const NEAR_TIE = 0.05;

/** For each of the two choices, on average, with curves steered well and no further card. */
interface Figures {
  readonly played: number;
  readonly best: number;
}

/** What accounts for most of the difference between a choice and the best. */
export type Reason =
  | { readonly kind: 'near-tie' }
  /** The cubes taken for water or out of bounds: for one shot, the chance of one. */
  | ({ readonly kind: 'penalty' } & Figures)
  /** The chance of ending in sand or trees. */
  | ({ readonly kind: 'hazard' } & Figures)
  /** The chance of ending on the green. */
  | ({ readonly kind: 'hole-out' } & Figures)
  /** The hexes left, along the course. */
  | ({ readonly kind: 'distance' } & Figures)
  /** The best choice pushes rivals to more effect. The figures are their cubes, and may be equal. */
  | ({ readonly kind: 'rivals' } & Figures)
  /** The best choice leaves a better next shot than its distance shows, as in line with the green. */
  | { readonly kind: 'position' }
  /** The card or power that was played was worth more kept. */
  | { readonly kind: 'card-spent'; readonly card: Play['card'] }
  /** The best choice plays this card or power, or sets up a use for it. */
  | { readonly kind: 'card-unused'; readonly card: Play['card'] };

/** Explains any choice of a position against its best. */
export function explainer(position: Position, best: Choice): (played: Choice) => Reason {
  let known: { forecast: (choice: Choice) => Forecast; ideal: Forecast } | undefined;
  return (played) => {
    if (costBeyond(position, best, played) < NEAR_TIE) return { kind: 'near-tie' };
    if (known === undefined) {
      const forecast = forecaster(position);
      known = { forecast, ideal: forecast(best) };
    }
    const [actual, { ideal }] = [known.forecast(played), known];
    const gap = (part: keyof Forecast['costs']): number => actual.costs[part] - ideal.costs[part];
    const shares: { reason: Reason; gap: number }[] = [
      ...MEASURES.map((kind) => ({
        reason: { kind, played: actual.figures[kind], best: ideal.figures[kind] },
        gap: gap(kind),
      })).filter(({ reason }) => isBorneOut(reason.kind, reason)),
      { reason: { kind: 'position' }, gap: gap('position') },
    ];
    const most = cheapest(shares, (share) => -share.gap);
    return (gap('cards') > most.gap && reasonOfCards(position, played, best)) || most.reason;
  };
}

/** Costs are not linear in the figures, and a reason must not quote figures that belie it. */
function isBorneOut(measure: Measure, { played, best }: Figures): boolean {
  if (measure === 'rivals') return played <= best;
  return measure === 'hole-out' ? played < best : played > best;
}

function reasonOfCards({ plan }: Position, played: Choice, best: Choice): Reason | undefined {
  if (played.move.kind === 'card') return { kind: 'card-spent', card: played.move.card };
  if (best.move.kind === 'card') return { kind: 'card-unused', card: best.move.card };
  const { game, airborne } = best;
  const card = airborne && countsOn(plan, game, airborne.club, airborne.flight);
  return card && { kind: 'card-unused', card };
}
