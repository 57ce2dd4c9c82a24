import { itemAt } from '../../engine/lists.js';
import { majorityOf } from '../../sessions/people.js';
import type { Session } from '../../store/games/session.js';
import { makeCustomId } from '../custom-id.js';
import { BUTTONS_PER_ROW, type Button, ROWS, type Row, type Screen } from '../screen.js';
import { plainName, showName } from '../text/user-text.js';
import { lines } from '../text/words.js';

/** The table with its latest open proposals, and a button to agree to each. */
export function withVotes(session: Session, table: Screen): Screen {
  const motions = session.motions.slice(-BUTTONS_PER_ROW);
  if (motions.length === 0) return table;
  const nameAt = (seat: number): string => showName(itemAt(session.seats, seat));

  const proposals = motions.map(({ kick, votes }) => {
    const aim = kick === null ? 'ending the game with no result' : `removing ${nameAt(kick)}`;
    const tally = `${votes.length} of ${majorityOf(session)} votes`;
    return `🗳️ ${nameAt(itemAt(votes, 0))} proposes ${aim} (${tally}).`;
  });
  const buttons = motions.map(
    ({ kick }): Button => ({
      id: makeCustomId('vote', session.id, kick ?? 'end'),
      label:
        kick === null ? 'Vote to end' : `Vote to remove ${plainName(itemAt(session.seats, kick))}`,
      style: 'danger',
    }),
  );
  const rows = (table.rows ?? []).filter((row) => 'options' in row || row.length > 0);
  const fitted = rows.length < ROWS ? [...rows, buttons] : inSparePlaces(rows, buttons);
  const yes =
    fitted.flat().length < rows.flat().length + buttons.length
      ? 'To agree, use the same command. '
      : '';
  return {
    ...table,
    text: lines(table.text, '', ...proposals, `-# ${yes}To say no, just play on.`),
    rows: fitted,
  };
}

/** From the last row up, so that the game's own buttons stay where they are. */
function inSparePlaces(rows: readonly Row[], buttons: readonly Button[]): Row[] {
  const left = [...buttons];
  return rows
    .toReversed()
    .map((row) =>
      'options' in row ? row : [...row, ...left.splice(0, BUTTONS_PER_ROW - row.length)],
    )
    .reverse();
}
