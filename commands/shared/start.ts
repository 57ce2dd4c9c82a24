import { type Click, privately, type Reply, type Request } from '../../src/discord/command.js';
import { makeCustomId } from '../../src/screens/custom-id.js';
import { isDaily, shareScreen } from '../../src/screens/daily.js';
import { gameOf, type HostedGame } from '../../src/screens/presentation.js';
import { readPace, relativeTime } from '../../src/screens/table/clock.js';
import { costOfReplacing } from '../../src/screens/table/departures.js';
import { lines } from '../../src/screens/text/words.js';
import type { Setup } from '../../src/sessions/lobby.js';
import type { Session } from '../../src/store/games/session.js';
import { after, serverDefaults } from './table-actions.js';

type Given = Readonly<Record<string, string>>;

export function start(request: Request, game: HostedGame, given: Given): Reply {
  const { t } = request;
  const { kind } = game.engine;
  const ruling = request.sessions.hosting.open(
    setupOf(request, game, given),
    request.place,
    request.actor,
  );
  if (ruling.ok || ruling.refusal.reason !== 'channelBusy' || !ruling.refusal.idle)
    return after(t, ruling, kind);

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
    rows: [[button]],
  });
}

export function replace(click: Click, { id }: Session): Reply {
  const [kind, query] = click.args;
  const game = click.games.find(({ engine }) => engine.kind === kind);
  if (game === undefined) return privately(click.t('unknown-control'));
  const setup = setupOf(click, game, Object.fromEntries(new URLSearchParams(query)));
  return after(
    click.t,
    click.sessions.hosting.replace(id, setup, click.place, click.actor),
    setup.kind,
  );
}

function setupOf(request: Request, { engine, presentation }: HostedGame, given: Given): Setup {
  const all = { ...serverDefaults(request), ...given };
  return { kind: engine.kind, options: presentation.readOptions(all), pace: readPace(all.pace) };
}

export function openDaily(
  { sessions, place, actor, t }: Request,
  game: HostedGame | undefined,
): Reply {
  const daily = game?.presentation.daily;
  if (game === undefined || daily === undefined) return privately(t('unknown-control'));
  const { kind } = game.engine;
  return after(t, sessions.dailies.open(kind, daily.options, place, actor), kind, ({ id }) => ({
    kind: 'panel',
    gameId: id,
    seat: 0,
  }));
}

export function share({ games, store, place, actor, t, publicT }: Click, session: Session): Reply {
  if (!isDaily(session) || session.status !== 'finished') return privately(t('unknown-control'));
  return store.dailies.share(session.id, place.channelId)
    ? {
        kind: 'public',
        screen: shareScreen(publicT, gameOf(games, session.kind), session, actor),
        onUnsent: () => store.dailies.unshare(session.id, place.channelId),
      }
    : privately(t('refusal-already-shared'));
}
