import type { Translate } from '../../locale/translate.js';
import type { Occupant } from '../../store/games/session.js';

/** The seats, with a name for each that has none stored: a computer, or someone who has been erased. */
export function named(t: Translate, seats: readonly Occupant[]): Occupant[] {
  return seats.map((occupant, seat) => {
    const { computerLevel: level, name, username } = occupant;
    if (!level) return name || username ? occupant : { ...occupant, name: t('nameless-player') };
    const number = seats.slice(0, seat + 1).filter((other) => other.computerLevel === level).length;
    return { ...occupant, name: t('computer-name', { level, number }) };
  });
}
