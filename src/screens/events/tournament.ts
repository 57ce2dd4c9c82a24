import { PINGS_PER_POST } from '../../events/tournaments/rounds.js';
import { isDuplicate, TABLE_POINTS } from '../../events/tournaments/scoring.js';
import type { Translate } from '../../locale/translate.js';
import type { Entrant, Tournament } from '../../store/events/tournaments.js';
import type { Session } from '../../store/games/session.js';
import { makeCustomId } from '../custom-id.js';
import type { HostedGame } from '../presentation.js';
import { panelButton, showTitle } from '../presentation.js';
import type { Button, Screen } from '../screen.js';
import { linkButton } from '../screen.js';
import { stateOf } from '../table/card.js';
import { mentions } from '../table/reminder.js';
import type { Named } from '../text/user-text.js';
import { defuse, showName } from '../text/user-text.js';
import { lines } from '../text/words.js';

const NAMES_LISTED = 24;

export type TournamentAction = 'join' | 'leave' | 'begin' | 'standings' | 'cancel';

/** A tournament with its game and its entrants. */
export interface Field {
  readonly tournament: Tournament;
  readonly game: HostedGame;
  readonly entrants: readonly Entrant[];
}

export function tournamentButton(
  { id }: Tournament,
  action: TournamentAction,
  look: Omit<Button, 'id'>,
  page = 0,
): Button {
  return { id: makeCustomId('tournament', id, action, page), ...look };
}

/** As it was typed, so not yet fit for markdown. */
export function tournamentName(
  t: Translate,
  { tournament, game }: Omit<Field, 'entrants'>,
): string {
  return (
    tournament.name ??
    t('tournament-name', { title: game.presentation.title(t, tournament.options) })
  );
}

export function nameOf(t: Translate, entrant: Entrant): Named {
  return entrant.userId === null ? { name: t('nameless-player'), username: '' } : entrant;
}

/** The card that takes entries, and then says how far it has got. */
export function tournamentCard(t: Translate, field: Field): Screen {
  const { tournament, game, entrants } = field;
  const { status, round, rounds, pace, options } = tournament;
  const heading = `## 🏆 ${defuse(tournamentName(t, field))}`;
  const standings = tournamentButton(tournament, 'standings', { label: t('tournament-standings') });
  if (status === 'cancelled') return { text: lines(heading, t('tournament-cancelled')) };
  if (status === 'finished')
    return { text: lines(heading, t('tournament-finished')), rows: [[standings]] };

  const names = entrants.filter(({ withdrawn }) => !withdrawn).map(showName);
  const terms = [
    showTitle(t, game.presentation, options),
    t('tournament-rounds', { count: rounds }),
    t(`pace-${pace}`),
  ];
  const begin = tournamentButton(tournament, 'begin', {
    label: t('lobby-begin'),
    style: 'primary',
  });
  const join = tournamentButton(tournament, 'join', { label: t('lobby-join'), style: 'success' });
  return {
    text: lines(
      heading,
      `-# ${terms.join(' · ')}`,
      isDuplicate(game.engine)
        ? t('tournament-format-duplicate')
        : t('tournament-format-tables', { points: TABLE_POINTS }),
      `-# ${t('tournament-rules')}`,
      '',
      t('lobby-players', {
        count: names.length,
        names: names.length > 0 ? t.list(names, 'and', NAMES_LISTED) : '–',
      }),
      status === 'entering'
        ? t('tournament-invite')
        : `**${t('tournament-round-of', { round: Math.max(1, round), rounds })}**`,
    ),
    rows: [
      [
        ...(round < rounds ? [join] : []),
        tournamentButton(tournament, 'leave', { label: t('lobby-leave') }),
        status === 'entering' ? begin : standings,
      ],
    ],
  };
}

/** Pings one page of a table's players, with the way to it. */
export function callScreen(
  t: Translate,
  field: Omit<Field, 'entrants'>,
  session: Session,
  page: number,
  wantsPings: (userId: string) => boolean,
): Screen {
  const { id, guildId, channelId } = session;
  const { round, rounds } = field.tournament;
  const called = session.seats
    .slice(page * PINGS_PER_POST, (page + 1) * PINGS_PER_POST)
    .flatMap(({ userId }) => userId ?? []);
  const link = guildId && channelId ? [linkButton(t('card-go'), guildId, channelId)] : [];
  const play = panelButton(id, { label: t('reminder-play'), style: 'success' });
  return {
    text: lines(
      `🏆 **${defuse(tournamentName(t, field))}** · ${t('tournament-round-of', { round, rounds })}`,
      t('tournament-call', { names: mentions(called) }),
      `-# ${stateOf(t, field.game.engine, session)}`,
    ),
    pings: called.filter(wantsPings),
    rows: [[play, ...link]],
  };
}
