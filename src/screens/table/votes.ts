import type { Seat } from '../../engine/engine.js';
import { itemAt } from '../../engine/lists.js';
import type { Translate } from '../../locale/translate.js';
import { majorityOf, seatOf } from '../../sessions/people.js';
import type { Session } from '../../store/games/session.js';
import { makeCustomId } from '../custom-id.js';
import { BUTTONS_PER_ROW, type Button, ROWS, type Screen } from '../screen.js';
import { named } from '../text/seat-names.js';
import { plainName, showName } from '../text/user-text.js';
import { lines } from '../text/words.js';

/** The table with its latest open proposals, and a button to agree to each. */
export function withVotes(t: Translate, session: Session, table: Screen): Screen {
  const motions = session.motions.slice(-BUTTONS_PER_ROW);
  if (motions.length === 0) return table;
  const seats = named(t, session.seats);
  const nameAt = (seat: number): string => showName(itemAt(seats, seat));

  const proposals = motions.map(({ kick, votes }) => {
    const tally = {
      name: nameAt(itemAt(votes, 0)),
      votes: votes.length,
      needed: majorityOf(session),
    };
    return kick === null
      ? `🗳️ ${t('vote-proposes-end', tally)}`
      : `🗳️ ${t('vote-proposes-kick', { ...tally, target: nameAt(kick) })}`;
  });
  const buttons = motions.map(
    ({ kick }): Button => ({
      id: makeCustomId('vote', session.id, kick ?? 'end', 'ask'),
      label:
        kick === null
          ? t('vote-to-end')
          : t('vote-to-kick', { target: plainName(itemAt(seats, kick)) }),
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
      `-# ${t('vote-how-to-refuse')}${crowded ? ` ${t('vote-controls-on-panel')}` : ''}`,
    ),
    rows: [...(crowded ? rows.slice(0, 1) : rows), buttons],
  };
}

/** Asked of whoever has tapped the vote that would settle it. Absent for any other tap. */
export function lastVoteScreen(
  t: Translate,
  session: Session,
  userId: string,
  kick: Seat | null,
): Screen | undefined {
  const seat = seatOf(session, userId);
  const votes = session.motions.find((motion) => motion.kick === kick)?.votes;
  if (seat === null || seat === kick || !votes || votes.includes(seat)) return undefined;
  if (votes.length + 1 < majorityOf(session)) return undefined;
  const text =
    kick === null
      ? t('vote-settles-end')
      : t('vote-settles-kick', { target: showName(itemAt(named(t, session.seats), kick)) });
  const id = makeCustomId('vote', session.id, kick ?? 'end');
  const label = t(kick === null ? 'vote-confirm-end' : 'vote-confirm-kick');
  return { text, rows: [[{ id, label, style: 'danger' }]] };
}
