import type { Click, PostWriters, Reply, Request, Services } from '../../src/discord/command.js';
import { privately } from '../../src/discord/command.js';
import type { TournamentRefusal, TournamentRuling } from '../../src/events/tournaments/entries.js';
import { Entries, isOpen } from '../../src/events/tournaments/entries.js';
import { placingsAfter, roundsPlayed } from '../../src/events/tournaments/scoring.js';
import { parseCount } from '../../src/screens/custom-id.js';
import { tournamentButton, tournamentCard } from '../../src/screens/events/tournament.js';
import type { TournamentResults } from '../../src/screens/events/tournament-standings.js';
import {
  podiumScreen,
  roundScreen,
  standingsFile,
  standingsScreen,
} from '../../src/screens/events/tournament-standings.js';
import { gameOf } from '../../src/screens/presentation.js';
import type { Tournament } from '../../src/store/events/tournaments.js';
import { callFor } from './card.js';
import { offers } from './offers.js';

const REFUSALS = {
  channelHasOne: 'tournament-channel-has-one',
  tooManyOpen: 'tournament-too-many',
  over: 'tournament-over',
  full: 'tournament-full',
  lastRound: 'tournament-last-round',
  alreadyIn: 'tournament-already-in',
  notIn: 'tournament-not-in',
  tooFew: 'tournament-too-few',
  alreadyBegun: 'tournament-already-begun',
} as const;

export const TOURNAMENT_POSTS: PostWriters = {
  tournament(services, post) {
    const tournament = services.store.tournaments.byId(post.subject);
    const t = services.languages.inPublic(post);
    return (
      tournament && {
        t,
        screen: tournamentCard(t, resultsOf(services, tournament)),
        isFinal: !isOpen(tournament),
      }
    );
  },
  round(services, post) {
    const [id = '', round] = post.subject.split(':');
    const tournament = services.store.tournaments.byId(id);
    if (tournament === undefined) return undefined;
    const t = services.languages.inPublic(post);
    const screen =
      round === 'end'
        ? podiumScreen(t, resultsOf(services, tournament))
        : roundScreen(t, resultsOf(services, tournament, Number(round)));
    return { t, screen, isFinal: true };
  },
  call(services, post) {
    const [id = '', page] = post.subject.split(':');
    const [t, session] = [services.languages.inPublic(post), services.sessions.byId(id)];
    const screen = session && callFor(services, t, session, Number(page));
    return screen && { t, screen, isFinal: true };
  },
};

export function tournamentClicked(click: Click): Reply {
  const [id = '', action, page] = click.args;
  const tournament = click.store.tournaments.byId(id);
  if (tournament?.guildId !== click.place.guildId || !click.canSee(tournament.channelId))
    return privately(click.t('tournament-none'));
  const isCard =
    click.store.posts.find({ kind: 'tournament', subject: id })?.messageId === click.messageId;
  const reply = actOn(click, tournament, action, {
    page: parseCount(page) ?? 0,
    isCard,
    isConfirmed: click.inPrivate,
  });
  return reply.kind === 'private' && click.inPrivate
    ? { kind: 'update', screen: reply.screen }
    : reply;
}

/** What cannot be taken back asks first, on a private message whose button confirms it. */
export function actOn(
  request: Request,
  tournament: Tournament,
  action: string | undefined,
  { page = 0, isCard = false, isConfirmed = false } = {},
): Reply {
  const { t, store, sessions, actor, now } = request;
  const { id, status } = tournament;
  const entries = new Entries(store, sessions, now);
  const done = (ruling: TournamentRuling, news: string): Reply => {
    if (!ruling.ok)
      return refusedEntry(request, ruling.refusal, action === 'join' ? tournament.kind : undefined);
    return isCard ? { kind: 'post', post: { kind: 'tournament', subject: id } } : privately(news);
  };
  const ask = (name: 'leave' | 'cancel'): Reply =>
    privately({
      text: t(`tournament-ask-${name}`),
      rows: [
        [
          tournamentButton(tournament, name, {
            label: t(`tournament-confirm-${name}`),
            style: 'danger',
          }),
        ],
      ],
    });
  if ((action === 'begin' || action === 'cancel') && !request.mayRunEvents)
    return privately(t('tournament-needs-organizer'));

  switch (action) {
    case 'join':
      return done(entries.join(id, actor), t('tournament-joined'));
    case 'leave': {
      const isIn = store.tournaments
        .entrants(id)
        .some(({ userId, withdrawn }) => userId === actor.userId && !withdrawn);
      return isIn && status === 'playing' && !isConfirmed
        ? ask('leave')
        : done(entries.leave(id, actor.userId), t('tournament-left'));
    }
    case 'begin':
      return done(entries.begin(id), t('tournament-begun'));
    case 'cancel':
      return isOpen(tournament) && !isConfirmed
        ? ask('cancel')
        : done(entries.cancel(id), t('tournament-cancelled'));
    case 'standings':
      return privately(standingsScreen(t, resultsOf(request, tournament), actor.userId, page));
    case 'export':
      return privately({
        text: t('tournament-exported'),
        file: standingsFile(t, resultsOf(request, tournament)),
      });
    default:
      return privately(t('unknown-control'));
  }
}

/** Someone who wanted a seat at this `kind` of game is offered another. */
export function refusedEntry(request: Request, refusal: TournamentRefusal, kind?: string): Reply {
  const rows =
    kind && refusal !== 'alreadyIn' ? [offers(request, { reason: 'noGame' }, { kind })] : [];
  return privately({ text: request.t(REFUSALS[refusal]), rows });
}

function resultsOf(
  { store, games }: Services,
  tournament: Tournament,
  after?: number,
): TournamentResults {
  const game = gameOf(games, tournament.kind);
  const [entrants, seatings] = [
    store.tournaments.entrants(tournament.id),
    store.tournaments.seatings(tournament.id),
  ];
  const played = after ?? roundsPlayed(tournament, seatings);
  return {
    tournament,
    game,
    entrants,
    played,
    placings: placingsAfter(game.engine, tournament, entrants, seatings, played),
  };
}
