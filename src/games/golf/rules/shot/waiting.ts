import { itemAt } from '../../../../engine/lists.js';
import { legalPlays, playCard, worksLike } from '../cards/plays.js';
import { distance, type Hex, sameHex } from '../course/hex.js';
import { isLastRound } from '../match/rounds.js';
import type { Play } from '../moves.js';
import { activePlayer, type Game, greenOf, lieOf, type Shot } from '../state.js';
import { facesOf } from './clubs.js';
import { terrainUnder } from './ground.js';
import { hasEnded, replacingLastRoll, type Trace, trace } from './shot.js';
import { prospectOf } from './stakes.js';

/** Within this many hexes of the green, being in line with it can be worth more than a hex. */
const SHORT_GAME = 3;

/** Whether a shot that has ended is held for its player, who has a play worth thinking about. */
export function shouldWait(game: Game, shot: Shot, end: Trace): boolean {
  const { waiting, ball } = activePlayer(game);
  // Below zero, a Free Drop has paid for this very ending, which must therefore stand.
  if (!waiting || ball.cubes < 0) return false;
  return legalPlays(game).some((play) =>
    game.rulesVersion < 3 ? mayHelp(game, shot, end, play) : prospectOf(game, shot, play).matters,
  );
}

/** Whether Let it fly stops here, with the ball still in the air. */
export function shouldHover(game: Game, at: Hex): boolean {
  const { waiting, cards } = activePlayer(game);
  return waiting && cards.includes('dead-stop') && terrainUnder(game.hole, at) === 'green';
}

/** Before version 3, any good at all was enough. */
function mayHelp(game: Game, shot: Shot, end: Trace, play: Play): boolean {
  const { golfer, ball: before } = activePlayer(game);
  const { arrived, cubes } = activePlayer(end.game).ball;
  // An older cube can be given back next turn, if there is one.
  if (play.card === 'free-drop') return cubes > before.cubes || isLastRound(end.game);
  if (arrived !== null) return false;

  if (worksLike(golfer, play.card) === 'mulligan') {
    return facesOf(shot.club, game.rulesVersion).some((face) => {
      const other = trace(game, replacingLastRoll(shot, { kind: 'roll', face }));
      return other.status !== end.status || !sameHex(other.flight.at, end.flight.at);
    });
  }
  const ruling = playCard(game, play);
  if (!ruling.ok || ruling.value.stage.kind !== 'shot') return false;
  const other = trace(ruling.value, ruling.value.stage);
  return !hasEnded(other) || hasAnAdvantage(other.game, end.game);
}

/** In any one respect, however bad in the others: weighing them is the player's business. */
function hasAnAdvantage(other: Game, plain: Game): boolean {
  const [theirs, ours] = [drawbacks(other), drawbacks(plain)];
  const rivals = ({ players, active }: Game) =>
    JSON.stringify(players.map(({ ball }, seat) => seat !== active && ball));
  return theirs.some((cost, n) => cost < itemAt(ours, n)) || rivals(other) !== rivals(plain);
}

function drawbacks(game: Game): number[] {
  const { ball } = activePlayer(game);
  const green = greenOf(game);
  const at = ball.arrived === null ? lieOf(ball) : green;
  const terrain = terrainUnder(game.hole, at);
  const inLine = at.q === green.q || at.r === green.r || at.q + at.r === green.q + green.r;
  return [
    distance(at, green),
    ball.cubes,
    Number(terrain === 'water'),
    Number(terrain === 'sand'),
    Number(terrain === 'trees'),
    Number(!inLine || distance(at, green) > SHORT_GAME),
  ];
}
