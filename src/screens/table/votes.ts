import { itemAt } from '../../engine/lists.js';
import { majorityOf } from '../../sessions/people.js';
import type { Session } from '../../store/games/session.js';
import { makeCustomId } from '../custom-id.js';
import { BUTTONS_PER_ROW, type Button, ROWS, type Screen } from '../screen.js';
import { plainName, showName } from '../text/user-text.js';
import { lines } from '../text/words.js';

/** The table with its latest open proposals, and a button to agree to each if a row is free. */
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
  const room = rows.length < ROWS;
  const yes = room ? '' : 'To agree, use the same command. ';
  return {
    ...table,
    text: lines(table.text, '', ...proposals, `-# ${yes}To say no, just play on.`),
    rows: room ? [...rows, buttons] : rows,
  };
}
