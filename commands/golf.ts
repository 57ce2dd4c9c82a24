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
import { courseCommand } from './golf/course.js';
import { flag, type Subcommand, subcommand, typed } from './shared/definitions.js';
import { latestHere, seatHere } from './shared/finding.js';
import { type GameCommand, gameCommand } from './shared/game-command.js';
import { showOwnPanel, typedMove } from './shared/moves.js';
import { refused } from './shared/table-actions.js';

const game: HostedGame<Golf> = { engine: golfEngine, presentation: golfPresentation };
const { kind } = golfEngine;

const subcommands: readonly Subcommand[] = [
  {
    definition: (t) =>
      subcommand('tile', t('golf-command-tile'))
        .addStringOption(typed('tile', t('golf-option-tile')).setRequired(true))
        .addStringOption(typed('slot', t('golf-option-slot')).setRequired(true))
        .addIntegerOption((option) =>
          option
            .setName('rotation')
            .setDescription(t('golf-option-rotation'))
            .setMinValue(0)
            .setMaxValue(5),
        ),
    run: (call) =>
      typedMove(call, game, (viewer) =>
        golfWords.readTile(viewer, call.text, call.integer('rotation', 0, 5) ?? 0),
      ),
    suggest: suggesting(({ view, t }, option) =>
      option === 'tile' ? golfWords.tiles(t, view) : golfWords.slots(t, view),
    ),
  },
  plain('take-back', { kind: 'takeBack' }),
  {
    definition: (t) =>
      subcommand('green', t('golf-command-green')).addStringOption(
        typed('hex', t('golf-option-hex')).setRequired(true),
      ),
    run: (call) => typedMove(call, game, (viewer) => golfWords.readGreen(viewer, call.text)),
    suggest: suggesting(({ view, t }) => golfWords.hexes(t, view)),
  },
  plain('surprise', { kind: 'surprise' }),
  {
    ...aiming('shot'),
    run: (call) => typedMove(call, game, () => golfWords.readShot(call.t, call.text)),
  },
  {
    definition: (t) =>
      subcommand('roll', t('golf-command-roll')).addBooleanOption(
        flag('all', t('golf-option-all')),
      ),
    run: (call) =>
      typedMove(call, game, ({ view }) => accept(rollMove(view, call.flag('all') ?? false))),
  },
  {
    definition: (t) =>
      subcommand('steer', t('golf-command-steer')).addStringOption(
        typed('side', t('golf-option-side')).setRequired(true),
      ),
    run: (call) => typedMove(call, game, () => golfWords.readSteer(call.t, call.text)),
    suggest: suggesting(({ t }) => golfWords.sides(t)),
  },
  {
    definition: (t) =>
      subcommand('card', t('golf-command-card'))
        .addStringOption(typed('card', t('golf-option-card')).setRequired(true))
        .addStringOption(typed('target', t('golf-option-target')))
        .addStringOption(typed('direction', t('golf-option-way'))),
    run: (call) => typedMove(call, game, (viewer) => golfWords.readCard(viewer, call.text)),
    suggest: suggesting((viewer, option, call) => {
      if (option === 'direction') return golfWords.ways(viewer, call.text);
      return option === 'card' ? golfWords.cards(viewer) : golfWords.targets(viewer);
    }),
  },
  plain('accept', { kind: 'accept' }),
  {
    definition: (t) => subcommand('hand', t('golf-command-hand')),
    run: (call) => showOwnPanel(call, game),
  },
  {
    definition: (t) => subcommand('course', t('golf-command-course')),
    run: (call) =>
      look(call, (viewer) => ({
        text: call.t('golf-hole', { hole: viewer.view.holeNumber }),
        pictures: [coursePicture(viewer)],
      })),
  },
  {
    definition: (t) => subcommand('scorecard', t('golf-command-scorecard')),
    run: (call) =>
      look(call, (viewer) => ({
        text: call.t('golf-scorecard'),
        pictures: [scorecardPicture(viewer)],
      })),
  },
  {
    ...aiming('odds'),
    run(call) {
      const seated = seatHere(call, game);
      if (!seated.ok) return refused(call.t, seated.refusal, kind);
      const shot = golfWords.readShot(call.t, call.text);
      if (!shot.ok) return privately(shot.refusal);
      return privately(
        oddsScreen(seated.value, seated.value.seat, shot.value.club, shot.value.direction),
      );
    },
  },
];

export const golf: GameCommand = {
  ...gameCommand(game, subcommands),
  companions: [courseCommand(game)],
};

function plain(name: 'take-back' | 'surprise' | 'accept', move: Move): Subcommand {
  return {
    definition: (t) => subcommand(name, t(`golf-command-${name}`)),
    run: (call) => typedMove(call, game, () => accept(move)),
  };
}

function aiming(name: 'shot' | 'odds'): Omit<Subcommand, 'run'> {
  return {
    definition: (t) =>
      subcommand(name, t(`golf-command-${name}`))
        .addStringOption(typed('club', t('golf-option-club')).setRequired(true))
        .addStringOption(typed('direction', t('golf-option-direction')).setRequired(true)),
    suggest: suggesting(({ t }, option) =>
      option === 'club' ? golfWords.clubs(t) : golfWords.directions(t),
    ),
  };
}

function suggesting(
  vocabularyOf: (viewer: Viewer<Golf>, option: string, call: Call) => Vocabulary<unknown>,
): Subcommand['suggest'] {
  return (call, option) => {
    const seated = seatHere(call, game);
    return seated.ok
      ? suggestWords(call.t, vocabularyOf(seated.value, option, call), call.text(option) ?? '')
      : [];
  };
}

function look(call: Call, screenOf: (viewer: Viewer<Golf>) => Screen): Reply {
  const seated = seatHere(call, game);
  if (seated.ok) return privately(screenOf(seated.value));
  const session = latestHere(call, game);
  if (!session.ok) return refused(call.t, session.refusal, kind);
  return privately(screenOf(viewerAt(golfEngine, session.value, null, call.t)));
}
