import type { SlashCommandSubcommandBuilder } from '@discordjs/builders';
import { type Call, privately, type Reply } from '../src/discord/command.js';
import { accept } from '../src/engine/ruling.js';
import { rollMove } from '../src/games/golf/computer/usual-shot.js';
import { type Golf, golfEngine } from '../src/games/golf/engine.js';
import { golfPresentation } from '../src/games/golf/presentation.js';
import type { Move } from '../src/games/golf/rules/moves.js';
import { oddsScreen } from '../src/games/golf/screens/odds.js';
import { coursePicture, scorecardPicture } from '../src/games/golf/screens/pictures.js';
import * as golfWords from '../src/games/golf/screens/typed-moves.js';
import { type HostedGame, type Viewer, viewerAt } from '../src/screens/presentation.js';
import type { Screen } from '../src/screens/screen.js';
import { suggestWords, type Vocabulary } from '../src/screens/text/vocabulary.js';
import { flag, type Subcommand, subcommand, typed } from './shared/definitions.js';
import { latestHere, seatHere } from './shared/finding.js';
import { type GameCommand, gameCommand } from './shared/game-command.js';
import { showOwnPanel, typedMove } from './shared/moves.js';
import { refused } from './shared/table-actions.js';

const game: HostedGame<Golf> = { engine: golfEngine, presentation: golfPresentation };
const { kind } = golfEngine;

export const golf: GameCommand = gameCommand(game, [
  {
    definition: subcommand('tile', 'Lay a tile of the hole that you are building')
      .addStringOption(typed('tile', 'One of those on offer').setRequired(true))
      .addStringOption(typed('slot', 'Its letter in the picture').setRequired(true))
      .addIntegerOption((option) =>
        option
          .setName('rotation')
          .setDescription('Sixths of a turn, clockwise')
          .setMinValue(0)
          .setMaxValue(5),
      ),
    run: (call) =>
      typedMove(call, game, (viewer) =>
        golfWords.readTile(viewer, call.text, call.integer('rotation', 0, 5) ?? 0),
      ),
    suggest: suggesting(({ view }, option) =>
      option === 'tile' ? golfWords.tiles(view) : golfWords.slots(view),
    ),
  },
  plain('take-back', 'Take up the last tile that you laid', { kind: 'takeBack' }),
  {
    definition: subcommand('green', 'Place the green, which finishes the hole').addStringOption(
      typed('hex', 'Its label in the picture, such as B7').setRequired(true),
    ),
    run: (call) => typedMove(call, game, (viewer) => golfWords.readGreen(viewer, call.text)),
    suggest: suggesting(({ view }) => golfWords.hexes(view)),
  },
  plain('surprise', 'Have the hole built for you', { kind: 'surprise' }),
  {
    ...aiming(subcommand('shot', 'Choose a club and a direction, and see the odds')),
    run: (call) => typedMove(call, game, () => golfWords.readShot(call.text)),
  },
  {
    definition: subcommand('roll', "Roll your club's die").addBooleanOption(
      flag('all', 'Let it fly: roll until the shot ends or needs a decision'),
    ),
    run: (call) =>
      typedMove(call, game, ({ view }) => accept(rollMove(view, call.flag('all') ?? false))),
  },
  {
    definition: subcommand('steer', 'Steer the curve that you rolled').addStringOption(
      typed('side', 'Left, right or straight on').setRequired(true),
    ),
    run: (call) => typedMove(call, game, () => golfWords.readSteer(call.text)),
    suggest: suggesting(() => golfWords.sides),
  },
  {
    definition: subcommand('card', "Play a caddie card, or use your golfer's power")
      .addStringOption(typed('card', 'Which').setRequired(true))
      .addStringOption(typed('target', 'Whose ball, for Fore!'))
      .addStringOption(
        typed('direction', 'A compass point for a nudge; left or right for a steer'),
      ),
    run: (call) => typedMove(call, game, (viewer) => golfWords.readCard(viewer, call.text)),
    suggest: suggesting((viewer, option, call) => {
      if (option === 'direction') return golfWords.ways(viewer, call.text);
      return option === 'card' ? golfWords.cards(viewer) : golfWords.targets(viewer);
    }),
  },
  plain('accept', 'Let your shot stand, and keep your cards', { kind: 'accept' }),
  {
    definition: subcommand('hand', 'See your golfer and your cards, and plan your next shot'),
    run: (call) => showOwnPanel(call, game),
  },
  {
    definition: subcommand('course', 'Look at the hole'),
    run: (call) =>
      look(call, (viewer) => ({
        text: `Hole ${viewer.view.holeNumber}`,
        pictures: [coursePicture(viewer)],
      })),
  },
  {
    definition: subcommand('scorecard', 'Look at the scores'),
    run: (call) =>
      look(call, (viewer) => ({ text: 'The scorecard', pictures: [scorecardPicture(viewer)] })),
  },
  {
    ...aiming(subcommand('odds', 'See where a shot of yours may end, on any turn')),
    run(call) {
      const seated = seatHere(call, game);
      if (!seated.ok) return refused(seated.refusal, kind);
      const shot = golfWords.readShot(call.text);
      if (!shot.ok) return privately(shot.refusal);
      return privately(
        oddsScreen(seated.value, seated.value.seat, shot.value.club, shot.value.direction),
      );
    },
  },
]);

function plain(name: string, description: string, move: Move): Subcommand {
  return {
    definition: subcommand(name, description),
    run: (call) => typedMove(call, game, () => accept(move)),
  };
}

function aiming(definition: SlashCommandSubcommandBuilder): Omit<Subcommand, 'run'> {
  return {
    definition: definition
      .addStringOption(typed('club', 'From Putter to Wood').setRequired(true))
      .addStringOption(typed('direction', 'A compass point, such as NE').setRequired(true)),
    suggest: suggesting((_, option) =>
      option === 'club' ? golfWords.clubs : golfWords.directions,
    ),
  };
}

function suggesting(
  vocabularyOf: (viewer: Viewer<Golf>, option: string, call: Call) => Vocabulary<unknown>,
): Subcommand['suggest'] {
  return (call, option) => {
    const seated = seatHere(call, game);
    return seated.ok
      ? suggestWords(vocabularyOf(seated.value, option, call), call.text(option) ?? '')
      : [];
  };
}

function look(call: Call, screenOf: (viewer: Viewer<Golf>) => Screen): Reply {
  const session = latestHere(call, game);
  if (!session.ok) return refused(session.refusal, kind);
  return privately(screenOf(viewerAt(golfEngine, session.value, null)));
}
