import { type Click, privately, type Reply, type Request } from '../../src/discord/command.js';
import { HOUR } from '../../src/engine/time.js';
import { makeCustomId, parseCount } from '../../src/screens/custom-id.js';
import { gameOf, type HostedGame } from '../../src/screens/presentation.js';
import { whyNoThread } from '../../src/screens/problems/permissions.js';
import { readPace, relativeTime } from '../../src/screens/table/clock.js';
import { costOfReplacing } from '../../src/screens/table/departures.js';
import { lines } from '../../src/screens/text/words.js';
import type { Setup } from '../../src/sessions/lobby.js';
import type { Session } from '../../src/store/games/session.js';
import { MOST_HOURS } from './definitions.js';
import { findOffer, offersFor, openOption, unknownOffer } from './named-choices.js';
import { offers, refusedSeat, startButton } from './offers.js';
import { after, serverDefaults } from './table-actions.js';

type Given = Readonly<Record<string, string>>;

export function start(request: Request, game: HostedGame, given: Given): Reply {
  const { t, sessions, place, actor } = request;
  const { kind } = game.engine;
  const unknown = unknownChoice(request, game, given);
  if (unknown) return privately(unknown);
  const setup = setupOf(request, game, given);
  if (given.hours && setup.pace !== 'own') return privately(t('own-pace-hours-only'));
  if (given.thread === 'true') return openInThread(request, setup, undefined, given);
  const ruling = sessions.hosting.open(setup, place, actor);
  if (ruling.ok) return showOpened(ruling.value);
  if (ruling.refusal.reason !== 'channelBusy' || !ruling.refusal.idle)
    return refusedSeat(request, ruling.refusal, { kind, given });

  const idle = ruling.refusal.session;
  const { id, activeAt } = idle;
  const button = {
    id: makeCustomId('replace', id, kind, `${new URLSearchParams(given)}`),
    label: t('replace-button'),
    style: 'danger',
  } as const;
  return privately({
    text: lines(
      t('replace-offer', { when: relativeTime(activeAt) }),
      costOfReplacing(t, gameOf(request.games, idle.kind), idle),
    ),
    rows: [
      [button],
      'channelId' in request.threadParent()
        ? [startButton(kind, t('offer-thread'), { ...given, thread: 'true' })]
        : [],
    ],
  });
}

export function startClicked(click: Click): Reply {
  const [kind, query] = click.args;
  const game = click.games.find(({ engine }) => engine.kind === kind);
  if (game === undefined) return privately(click.t('unknown-control'));
  return start(click, game, Object.fromEntries(new URLSearchParams(query)));
}

export function openInThread(
  request: Request,
  setup: Setup,
  prepare?: (lobby: Session) => Session,
  given: Given = {},
): Reply {
  const { t, sessions, place, actor } = request;
  const wanted = { kind: setup.kind, given };
  const parent = request.threadParent();
  if ('missing' in parent) {
    const session = sessions.openIn(place.channelId);
    const rows = [offers(request, { reason: 'noGame' }, { ...wanted, session })];
    return privately({ text: whyNoThread(t, parent.missing), rows });
  }
  const venue = { guildId: place.guildId, channelId: null, cardChannelId: parent.channelId };
  const ruling = sessions.hosting.open(setup, venue, actor, prepare);
  if (!ruling.ok) return refusedSeat(request, ruling.refusal, wanted);
  const { id, pace } = ruling.value;
  const panel = { kind: 'panel', gameId: id, seat: 0 } as const;
  if (parent.channelId !== place.channelId)
    return pace === 'own'
      ? panel
      : privately(t('thread-opened-in', { channel: `<#${parent.channelId}>` }));
  return {
    kind: 'post',
    post: { kind: 'card', subject: id },
    andPanel: pace === 'own' ? panel : undefined,
  };
}

/** Where there is no lobby, the host can play at once. */
export function showOpened({ id, pace }: Session): Reply {
  return { kind: 'table', gameId: id, andPanelOf: pace === 'own' ? 0 : undefined };
}

export function replace(click: Click, { id }: Session): Reply {
  const [kind, query] = click.args;
  const game = click.games.find(({ engine }) => engine.kind === kind);
  if (game === undefined) return privately(click.t('unknown-control'));
  const given = Object.fromEntries(new URLSearchParams(query));
  const unknown = unknownChoice(click, game, given);
  if (unknown) return privately(unknown);
  const setup = setupOf(click, game, given);
  return after(
    click.t,
    click.sessions.hosting.replace(id, setup, click.place, click.actor),
    setup.kind,
    showOpened,
  );
}

/** Says so if the game's map or course is none that this server has. */
export function unknownChoice(
  request: Request,
  game: HostedGame,
  given: Given,
): string | undefined {
  const { name = '' } = openOption(game) ?? {};
  const [text, all] = [given[name], offersFor(request, game)];
  return text === undefined || findOffer(all, text)
    ? undefined
    : unknownOffer(request.t, name, all, text);
}

export function setupOf(request: Request, game: HostedGame, given: Given): Setup {
  const { engine, presentation } = game;
  const all = { ...serverDefaults(request), ...given };
  const { name = '' } = openOption(game) ?? {};
  const { value, creation } = findOffer(offersFor(request, game), all[name] ?? '') ?? {};
  const own = creation && { ...creation, content: request.store.creations.contentOf(creation) };
  const hours = Math.min(parseCount(given.hours) ?? 0, MOST_HOURS);
  return {
    kind: engine.kind,
    options: presentation.readOptions({ ...all, [name]: value }, own),
    pace: readPace(all.pace, engine),
    timeLimit: hours > 0 ? hours * HOUR : null,
  };
}
