import { SlashCommandBuilder, SlashCommandSubcommandBuilder } from '@discordjs/builders';
import { type Call, type Command, privately, type Reply } from '../../src/discord/command.js';
import { LEVELS } from '../../src/engine/engine.js';
import { type Daily, isDaily, leavingDaily } from '../../src/screens/daily.js';
import type { HostedGame } from '../../src/screens/presentation.js';
import { UNKNOWN_COMMAND } from '../../src/screens/problems/refusals.js';
import type { Choice } from '../../src/screens/screen.js';
import { capitalize } from '../../src/screens/text/words.js';
import type { Session } from '../../src/store/games/session.js';
import { gameHere } from './finding.js';
import { hint } from './hint.js';
import { choice } from './options.js';
import { showRules } from './rules.js';
import { addComputer, after, begin, showTable } from './table-actions.js';

export interface Subcommand {
  readonly definition: SlashCommandSubcommandBuilder;
  run(call: Call): Reply;
  suggest?(call: Call, option: string): readonly Choice[];
}

/** A game's slash command, which brings the game with it. */
export interface GameCommand extends Command {
  readonly game: HostedGame;
}

export function subcommand(name: string, description: string): SlashCommandSubcommandBuilder {
  return new SlashCommandSubcommandBuilder().setName(name).setDescription(description);
}

/** The game's own subcommands, and after them those that every game has. */
export function gameCommand(game: HostedGame, own: readonly Subcommand[]): GameCommand {
  const subcommands = [...own, ...sharedSubcommands(game)];
  const builder = new SlashCommandBuilder()
    .setName(game.engine.kind)
    .setDescription(`Play ${game.presentation.name}`);
  for (const { definition } of subcommands) builder.addSubcommand(definition);
  const chosen = (call: Call): Subcommand | undefined =>
    subcommands.find(({ definition }) => definition.name === call.subcommand);
  return {
    game,
    definition: builder.toJSON(),
    run: (call) => chosen(call)?.run(call) ?? privately(UNKNOWN_COMMAND),
    suggest: (call, option) => chosen(call)?.suggest?.(call, option) ?? [],
  };
}

function sharedSubcommands(game: HostedGame): Subcommand[] {
  const { kind } = game.engine;
  /** `inDaily` answers someone whose only game is their daily challenge. */
  const here = (
    handle: (call: Call, session: Session) => Reply,
    inDaily?: (daily: Daily) => Reply,
  ): Subcommand['run'] => {
    return (call) => {
      const found = gameHere(call, game);
      if (inDaily && !found.ok && found.refusal.reason === 'noGame') {
        const daily = call.sessions.dailies.current(kind, call.actor.userId);
        if (daily?.status === 'playing' && isDaily(daily)) return inDaily(daily);
      }
      return after(found, kind, (session) => handle(call, session));
    };
  };
  const stay = (daily: Daily): Reply => privately(leavingDaily(daily));
  return [
    {
      definition: subcommand('join', 'Take a seat in the lobby'),
      run: here(({ sessions, actor }, { id }) =>
        after(sessions.join(id, actor), kind, () => privately('You are in. The host will begin.')),
      ),
    },
    {
      definition: subcommand('leave', 'Give up your seat. In mid-game you finish last'),
      run: here(
        ({ sessions, actor }, { id }) =>
          after(sessions.leave(id, actor.userId), kind, () => privately('You have left the game.')),
        stay,
      ),
    },
    { definition: subcommand('begin', 'Begin the game (host)'), run: here(begin) },
    {
      definition: subcommand(
        'computer',
        'Seat a computer player in the lobby (host)',
      ).addStringOption(
        choice(
          'level',
          'How well it plays; normal if left out',
          LEVELS.map((level) => ({ name: capitalize(level), value: level })),
        ),
      ),
      run: here((call, session) => addComputer(call, session, call.text('level'))),
    },
    {
      definition: subcommand(
        'hint',
        "See the expert's move. The table is told, and your result is marked as assisted",
      ),
      run: (call) => hint(call, game),
    },
    {
      definition: subcommand(
        'kick',
        'Remove a player (host; by majority in mid-game)',
      ).addUserOption((option) =>
        option.setName('player').setDescription('Who goes').setRequired(true),
      ),
      run: here((call, { id }) =>
        after(call.sessions.kick(id, call.actor, call.text('player') ?? ''), kind),
      ),
    },
    {
      definition: subcommand('end', 'End the game early (host; by majority in mid-game)'),
      run: here(({ sessions, actor }, { id }) => after(sessions.end(id, actor), kind), stay),
    },
    {
      definition: subcommand('resume', 'Go on with a game that has paused'),
      run: here(({ sessions, actor }, { id }) => after(sessions.resume(id, actor.userId), kind)),
    },
    {
      definition: subcommand('table', 'Bring the game to the bottom of the chat'),
      run: here(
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
