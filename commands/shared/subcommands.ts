import { type Call, privately, type Reply } from '../../src/discord/command.js';
import { LEVELS } from '../../src/engine/engine.js';
import { type Daily, isDaily, leavingDaily } from '../../src/screens/daily.js';
import type { HostedGame } from '../../src/screens/presentation.js';
import { costOfLeaving } from '../../src/screens/table/departures.js';
import { JOINED } from '../../src/screens/table/lobby.js';
import { capitalize } from '../../src/screens/text/words.js';
import { seatEverHeld } from '../../src/sessions/people.js';
import type { Session } from '../../src/store/games/session.js';
import { addStartOption, choice, PACE_OPTION, type Subcommand, subcommand } from './definitions.js';
import { gameHere } from './finding.js';
import { hint } from './moves.js';
import { reviewLast } from './review.js';
import { openDaily, start } from './start.js';
import { addComputer, after, begin, showRules, showTable } from './table-actions.js';

/** `start`, and whatever else the game has declared: a daily, computers, hints or reviews. */
export function declaredSubcommands(game: HostedGame): Subcommand[] {
  const { engine, presentation } = game;
  const opening = subcommand('start', 'Open a game in this channel');
  for (const option of [...presentation.startOptions, PACE_OPTION]) addStartOption(opening, option);
  const levels = LEVELS.map((level) => ({ name: capitalize(level), value: level }));
  const subcommands: (Subcommand | undefined)[] = [
    { definition: opening, run: (call) => start(call, game, call.options) },
    presentation.daily && {
      definition: subcommand('daily', "Today's challenge: alone, with the same dice as everyone"),
      run: (call) => openDaily(call, game),
    },
    engine.think && {
      definition: subcommand(
        'computer',
        'Seat a computer player in the lobby (host)',
      ).addStringOption(choice('level', 'How well it plays; normal if left out', levels)),
      run: here(game, (call, session) => addComputer(call, session, call.text('level'))),
    },
    presentation.hint && {
      definition: subcommand(
        'hint',
        "See the expert's move. The table is told, and your result is marked as assisted",
      ),
      run: (call) => hint(call, game),
    },
    presentation.review && {
      definition: subcommand(
        'review',
        'See what was luck in your last game, and what you could do better',
      ),
      run: (call) => reviewLast(call, game),
    },
  ];
  return subcommands.filter((declared) => declared !== undefined);
}

/** What can be done at any game's table. */
export function tableSubcommands(game: HostedGame): Subcommand[] {
  const { kind } = game.engine;
  const stay = (daily: Daily): Reply => privately(leavingDaily(daily));
  return [
    {
      definition: subcommand('join', 'Take a seat in the lobby'),
      run: here(game, ({ sessions, actor }, { id }) =>
        after(sessions.join(id, actor), kind, () => privately(JOINED)),
      ),
    },
    {
      definition: subcommand(
        'leave',
        'Give up your seat. In mid-game that counts as last place, or as an abandoned solo',
      ),
      run: here(
        game,
        ({ sessions, actor }, { id }) =>
          after(sessions.leave(id, actor.userId), kind, (left) => {
            const seat = left.state && seatEverHeld(left, actor.userId);
            return privately(
              seat === null
                ? 'You have left the lobby.'
                : `You have left the game. ${costOfLeaving(game, left, seat)}`,
            );
          }),
        stay,
      ),
    },
    { definition: subcommand('begin', 'Begin the game (host)'), run: here(game, begin) },
    {
      definition: subcommand(
        'kick',
        'Remove a player (host; by majority in mid-game)',
      ).addUserOption((option) =>
        option.setName('player').setDescription('Who goes').setRequired(true),
      ),
      run: here(game, (call, { id }) =>
        after(call.sessions.kick(id, call.actor, call.text('player') ?? ''), kind),
      ),
    },
    {
      definition: subcommand(
        'end',
        'End the game with no result (host; by majority in mid-game). A solo counts as abandoned',
      ),
      run: here(game, ({ sessions, actor }, { id }) => after(sessions.end(id, actor), kind), stay),
    },
    {
      definition: subcommand('resume', 'Go on with a game that has paused'),
      run: here(game, ({ sessions, actor }, { id }) =>
        after(sessions.resume(id, actor.userId), kind),
      ),
    },
    {
      definition: subcommand('table', 'Bring the game to the bottom of the chat'),
      run: here(
        game,
        (_, session) => showTable(session),
        ({ id }) => ({ kind: 'panel', gameId: id, seat: 0 }),
      ),
    },
    {
      definition: subcommand('rules', 'Learn the game in a minute'),
      run: (call) => showRules(call, game),
    },
  ];
}

/** For the game in the caller's channel. `inDaily` answers someone whose only game is their daily. */
function here(
  game: HostedGame,
  handle: (call: Call, session: Session) => Reply,
  inDaily?: (daily: Daily) => Reply,
): Subcommand['run'] {
  const { kind } = game.engine;
  return (call) => {
    const found = gameHere(call, game);
    if (inDaily && !found.ok && found.refusal.reason === 'noGame') {
      const daily = call.sessions.dailies.current(kind, call.actor.userId);
      if (daily?.status === 'playing' && isDaily(daily)) return inDaily(daily);
    }
    return after(found, kind, (session) => handle(call, session));
  };
}
