import { type Call, privately, type Reply } from '../../src/discord/command.js';
import { LEVELS } from '../../src/engine/engine.js';
import type { Translate } from '../../src/locale/translate.js';
import { type Daily, isDaily, leavingDaily } from '../../src/screens/daily.js';
import type { HostedGame } from '../../src/screens/presentation.js';
import type { Choice } from '../../src/screens/screen.js';
import { costOfLeaving } from '../../src/screens/table/departures.js';
import { stillPlaying } from '../../src/sessions/own-pace.js';
import { seatEverHeld } from '../../src/sessions/people.js';
import type { Session } from '../../src/store/games/session.js';
import { openDaily } from './dailies.js';
import {
  addStartOption,
  choice,
  type Subcommand,
  subcommand,
  tableOptions,
} from './definitions.js';
import { gameHere } from './finding.js';
import { join } from './joining.js';
import { hint } from './moves.js';
import { offersFor, suggestOffers } from './named-choices.js';
import { refusedSeat } from './offers.js';
import { start } from './start.js';
import { addComputer, after, begin, showRules, showTable } from './table-actions.js';

/** `start`, and whatever else the game has declared: a daily, computers or hints. */
export function declaredSubcommands(game: HostedGame): Subcommand[] {
  const { engine, presentation } = game;
  const opening: Subcommand['definition'] = (t) => {
    const builder = subcommand('start', t('command-start'));
    for (const option of [...presentation.startOptions, ...tableOptions(engine)])
      addStartOption(t, builder, option);
    return builder;
  };
  const levels = (t: Translate): Choice[] =>
    LEVELS.map((level) => ({ name: t(`command-computer-level-${level}`), value: level }));
  const subcommands: (Subcommand | undefined)[] = [
    {
      definition: opening,
      run: (call) => start(call, game, call.options),
      suggest: (call, option) => suggestOffers(offersFor(call, game), call.text(option)),
    },
    presentation.daily && {
      definition: (t) => subcommand('daily', t('command-daily')),
      run: (call) => openDaily(call, game),
    },
    engine.think && {
      definition: (t) =>
        subcommand('computer', t('command-computer')).addStringOption(
          choice('level', t('command-computer-level'), levels(t)),
        ),
      run: here(game, (call, session) => addComputer(call, session, call.text('level'))),
    },
    presentation.hint && {
      definition: (t) => subcommand('hint', t('command-hint')),
      run: (call) => hint(call, game),
    },
  ];
  return subcommands.filter((declared) => declared !== undefined);
}

/** What can be done at any game's table. */
export function tableSubcommands(game: HostedGame): Subcommand[] {
  const { kind } = game.engine;
  const stay = ({ t }: Call, daily: Daily): Reply => privately(leavingDaily(t, daily));
  return [
    {
      definition: (t) => subcommand('join', t('command-join')),
      run(call) {
        const found = gameHere(call, game);
        return found.ok
          ? join(call, found.value, () => privately(call.t('lobby-joined')))
          : refusedSeat(call, found.refusal, { kind, given: {} });
      },
    },
    {
      definition: (t) => subcommand('leave', t('command-leave')),
      run: here(
        game,
        ({ sessions, actor, t }, { id }) =>
          after(t, sessions.leave(id, actor.userId), kind, (left) => {
            const seat = left.state && seatEverHeld(left, actor.userId);
            return privately(
              seat === null
                ? t('lobby-left')
                : `${t('departure-confirmed')} ${costOfLeaving(t, game, left, seat)}`,
            );
          }),
        stay,
      ),
    },
    { definition: (t) => subcommand('begin', t('command-begin')), run: here(game, begin) },
    {
      definition: (t) =>
        subcommand('kick', t('command-kick')).addUserOption((option) =>
          option.setName('player').setDescription(t('command-kick-player')).setRequired(true),
        ),
      run: here(game, (call, { id }) =>
        after(call.t, call.sessions.kick(id, call.actor, call.text('player') ?? ''), kind),
      ),
    },
    {
      definition: (t) => subcommand('end', t('command-end')),
      run: here(
        game,
        ({ sessions, actor, t }, session) => {
          // Once all are done, nobody means to throw the result away.
          const isDone = session.pace === 'own' && stillPlaying(game.engine, session).length === 0;
          return after(t, sessions[isDone ? 'closeEarly' : 'end'](session.id, actor), kind);
        },
        stay,
      ),
    },
    {
      definition: (t) => subcommand('resume', t('command-resume')),
      run: here(game, ({ sessions, actor, t }, { id }) =>
        after(t, sessions.resume(id, actor.userId), kind),
      ),
    },
    {
      definition: (t) => subcommand('table', t('command-table')),
      run: here(
        game,
        (_, session) => showTable(session),
        (_, { id }) => ({ kind: 'panel', gameId: id, seat: 0 }),
      ),
    },
    {
      definition: (t) => subcommand('rules', t('command-rules')),
      run: (call) => showRules(call, game),
    },
  ];
}

/** For the game in the caller's channel. `inDaily` answers someone whose only game is their daily. */
function here(
  game: HostedGame,
  handle: (call: Call, session: Session) => Reply,
  inDaily?: (call: Call, daily: Daily) => Reply,
): Subcommand['run'] {
  const { kind } = game.engine;
  return (call) => {
    const found = gameHere(call, game);
    if (inDaily && !found.ok && found.refusal.reason === 'noGame') {
      const daily = call.sessions.dailies.current(kind, call.place, call.actor.userId);
      if (daily?.status === 'playing' && isDaily(daily)) return inDaily(call, daily);
    }
    return after(call.t, found, kind, (session) => handle(call, session));
  };
}
