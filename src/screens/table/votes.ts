import type { Seat } from '../../engine/engine.js';
import { itemAt } from '../../engine/lists.js';
import { majorityOf, seatOf } from '../../sessions/people.js';
import type { Session } from '../../store/games/session.js';
import { makeCustomId } from '../custom-id.js';
import { BUTTONS_PER_ROW, type Button, ROWS, type Screen } from '../screen.js';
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
      id: makeCustomId('vote', session.id, kick ?? 'end', 'ask'),
      label:
        kick === null ? 'Vote to end' : `Vote to remove ${plainName(itemAt(session.seats, kick))}`,
      style: 'danger',
    }),
  );
  const rows = (table.rows ?? []).filter((row) => 'options' in row || row.length > 0);
  // A phone shows the end of a message, so a full set of controls would hide the proposal.
  const crowded = rows.length >= ROWS - 1;
  return {
    ...table,
    text: lines(
      table.text,
      '',
      ...proposals,
      `-# To say no, just play on.${crowded ? ' Your own panel has all the controls.' : ''}`,
    ),
    rows: [...(crowded ? rows.slice(0, 1) : rows), buttons],
  };
}

/** Asked of whoever has tapped the vote that would settle it. Absent for any other tap. */
export function lastVoteScreen(
  session: Session,
  userId: string,
  kick: Seat | null,
): Screen | undefined {
  const seat = seatOf(session, userId);
  const votes = session.motions.find((motion) => motion.kick === kick)?.votes;
  if (seat === null || seat === kick || !votes || votes.includes(seat)) return undefined;
  if (votes.length + 1 < majorityOf(session)) return undefined;
  const cost =
    kick === null
      ? 'ends the game, with no result for anyone'
      : `removes ${showName(itemAt(session.seats, kick))}, who then ranks last`;
  const id = makeCustomId('vote', session.id, kick ?? 'end');
  return {
    text: `Your vote ${cost}. That cannot be undone.`,
    rows: [[{ id, label: kick === null ? 'End the game' : 'Remove them', style: 'danger' }]],
  };
}
