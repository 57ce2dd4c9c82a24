import type { SlashCommandStringOption } from '@discordjs/builders';
import { type Call, privately, type Reply } from '../src/discord/command.js';
import { accept } from '../src/engine/ruling.js';
import { type America, americaEngine } from '../src/games/america/engine.js';
import { americaPresentation } from '../src/games/america/presentation.js';
import { sheetScreen } from '../src/games/america/screens/sheets.js';
import { suggestAreas, suggestDice } from '../src/games/america/screens/suggestions.js';
import { readTypedMove, type Typed } from '../src/games/america/screens/typed-moves.js';
import type { Translate } from '../src/locale/translate.js';
import { type HostedGame, viewerAt } from '../src/screens/presentation.js';
import { finishesOf } from '../src/screens/table/result.js';
import { catchingUp, seatEverHeld, seatOf } from '../src/sessions/people.js';
import { mapCommand } from './america/map.js';
import { flag, type Subcommand, subcommand, typed } from './shared/definitions.js';
import { latestOf, seatHere } from './shared/finding.js';
import { type GameCommand, gameCommand } from './shared/game-command.js';
import { showPanel, typedMove } from './shared/moves.js';
import { reviewLast } from './shared/review.js';
import { refused } from './shared/table-actions.js';

const game: HostedGame<America> = { engine: americaEngine, presentation: americaPresentation };

const die = (t: Translate): SlashCommandStringOption => typed('die', t('america-command-die'));

const subcommands: readonly Subcommand[] = [
  {
    definition: (t) =>
      subcommand('place', t('america-command-place'))
        .addStringOption(typed('state', t('america-command-place-state')).setRequired(true))
        .addStringOption(die(t))
        .addBooleanOption(flag('guard', t('america-command-guard')))
        .addBooleanOption(flag('color-change', t('america-command-color-change')))
        .addStringOption(typed('dupe', t('america-command-dupe')))
        .addBooleanOption(flag('guard-dupe', t('america-command-guard-dupe'))),
    ...resolving('write'),
  },
  {
    definition: (t) =>
      subcommand('cross', t('america-command-cross'))
        .addStringOption(typed('state', t('america-command-cross-state')).setRequired(true))
        .addStringOption(die(t)),
    ...resolving('cross'),
  },
  {
    definition: (t) => subcommand('skip', t('america-command-skip')).addStringOption(die(t)),
    ...resolving('skip'),
  },
  {
    definition: (t) => subcommand('undo', t('america-command-undo')),
    run: (call) => typedMove(call, game, () => accept({ kind: 'undo' })),
  },
  {
    definition: (t) => subcommand('done', t('america-command-done')),
    run: (call) => typedMove(call, game, () => accept({ kind: 'done' })),
  },
  {
    definition: (t) =>
      subcommand('sheet', t('america-command-sheet')).addUserOption((option) =>
        option.setName('player').setDescription(t('america-command-sheet-player')),
      ),
    run: showSheet,
  },
  {
    definition: (t) => subcommand('review', t('command-review')),
    run: (call) => reviewLast(call, game),
  },
];

export const america: GameCommand = {
  ...gameCommand(game, subcommands),
  companions: [mapCommand(game)],
};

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
        ? suggestAreas(call.t, view, read(call), option)
        : suggestDice(call.t, view, read(call));
    },
  };
}

function showSheet(call: Call): Reply {
  const { kind } = game.engine;
  const other = call.text('player');
  const latest = latestOf(call, game, other ?? call.actor.userId);
  if (!latest.ok) return refused(call.t, latest.refusal, kind);
  const session = latest.value;

  const seat = seatEverHeld(session, other ?? call.actor.userId);
  if (seat === null)
    return refused(call.t, { reason: other ? 'targetNotSeated' : 'notSeated' }, kind);
  const mayPlayOn = session.status === 'playing' || catchingUp(game.engine, session).includes(seat);
  if (mayPlayOn && seat === seatOf(session, call.actor.userId)) {
    return showPanel(call, session, seat);
  }
  return privately(
    sheetScreen(viewerAt(game.engine, session, null, call.t), seat, finishesOf(game, session)),
  );
}
