import type { SlashCommandStringOption } from '@discordjs/builders';
import { type Call, privately, type Reply } from '../src/discord/command.js';
import { accept } from '../src/engine/ruling.js';
import { type America, americaEngine } from '../src/games/america/engine.js';
import { americaPresentation } from '../src/games/america/presentation.js';
import { sheetScreen } from '../src/games/america/screens/sheets.js';
import { suggestAreas, suggestDice } from '../src/games/america/screens/suggestions.js';
import { readTypedMove, type Typed } from '../src/games/america/screens/typed-moves.js';
import { type HostedGame, viewerAt } from '../src/screens/presentation.js';
import { finishesOf } from '../src/screens/table/result.js';
import { seatEverHeld, seatOf } from '../src/sessions/people.js';
import { flag, type Subcommand, subcommand, typed } from './shared/definitions.js';
import { latestOf, seatHere } from './shared/finding.js';
import { type GameCommand, gameCommand } from './shared/game-command.js';
import { showPanel, typedMove } from './shared/moves.js';
import { refused } from './shared/table-actions.js';

const game: HostedGame<America> = { engine: americaEngine, presentation: americaPresentation };

const die = (): SlashCommandStringOption => typed('die', 'Which die, where both could be meant');

const subcommands: readonly Subcommand[] = [
  {
    definition: subcommand('place', 'Write a die on your sheet')
      .addStringOption(typed('state', 'Where to write it').setRequired(true))
      .addStringOption(die())
      .addBooleanOption(flag('guard', 'Spend a guard: it ignores its neighbors'))
      .addBooleanOption(flag('color-change', 'Spend a color change: it may go in any region'))
      .addStringOption(typed('dupe', 'Spend a dupe: where to write the second copy'))
      .addBooleanOption(flag('guard-dupe', 'Spend a guard on the second copy')),
    ...resolving('write'),
  },
  {
    definition: subcommand('cross', 'Place a cross, for a die that fits nowhere')
      .addStringOption(typed('state', 'Where to put the cross').setRequired(true))
      .addStringOption(die()),
    ...resolving('cross'),
  },
  {
    definition: subcommand('skip', 'Skip a die whose region is full').addStringOption(die()),
    ...resolving('skip'),
  },
  {
    definition: subcommand('undo', 'Take back your last die, until the next roll'),
    run: (call) => typedMove(call, game, () => accept({ kind: 'undo' })),
  },
  {
    definition: subcommand('done', 'End your roll, if you asked to confirm it'),
    run: (call) => typedMove(call, game, () => accept({ kind: 'done' })),
  },
  {
    definition: subcommand('sheet', 'Look at a sheet').addUserOption((option) =>
      option.setName('player').setDescription('Whose; yours if left out'),
    ),
    run: showSheet,
  },
];

export const america: GameCommand = gameCommand(game, subcommands);

function resolving(kind: Typed['kind']): Pick<Subcommand, 'run' | 'suggest'> {
  const read = (call: Call): Typed => ({
    kind,
    state: call.text('state'),
    die: call.text('die'),
    dupe: call.text('dupe'),
    guard: call.flag('guard'),
    guardDupe: call.flag('guard-dupe'),
    colorChange: call.flag('color-change'),
  });
  return {
    run: (call) => typedMove(call, game, (viewer) => readTypedMove(viewer, read(call))),
    suggest(call, option) {
      const seated = seatHere(call, game);
      if (!seated.ok) return [];
      const { view } = seated.value;
      return option === 'state' || option === 'dupe'
        ? suggestAreas(view, read(call), option)
        : suggestDice(view, read(call));
    },
  };
}

function showSheet(call: Call): Reply {
  const { kind } = game.engine;
  const other = call.text('player');
  const latest = latestOf(call, game, other ?? call.actor.userId);
  if (!latest.ok) return refused(latest.refusal, kind);
  const session = latest.value;

  const seat = seatEverHeld(session, other ?? call.actor.userId);
  if (seat === null) return refused({ reason: other ? 'targetNotSeated' : 'notSeated' }, kind);
  if (session.status === 'playing' && seat === seatOf(session, call.actor.userId)) {
    return showPanel(call, session, seat);
  }
  return privately(
    sheetScreen(viewerAt(game.engine, session, null), seat, finishesOf(game, session)),
  );
}
