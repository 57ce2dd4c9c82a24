import type { Seat } from '../../game/engine.js';
import { unlaid } from './design.js';
import type { Play } from './moves.js';
import { legalPlays } from './plays.js';
import { trace } from './shot.js';
import { activePlayer, type Game, lieOf, type Player, storyBeforeShot } from './state.js';
import type { Phase, PublicPlayer, View } from './view.js';

export function viewOf(game: Game, seat: Seat | null): View {
  const { rulesVersion, options, holes, holeNumber, round, hole, designer, active } = game;
  const plays = legalPlays(game);
  return {
    rulesVersion,
    options,
    holes,
    holeNumber,
    round,
    hole,
    designer,
    active,
    ...turnSoFar(game),
    scorecard: game.scorecard,
    justEnded: game.justEnded,
    hand: seat === null ? null : handOf(game, seat, plays),
    powerPlays: plays.filter(({ card }) => card === 'power'),
  };
}

function turnSoFar(game: Game): Pick<View, 'phase' | 'players' | 'story'> {
  const { stage } = game;
  if (stage.kind !== 'shot') {
    const players = game.players.map(publicPlayer);
    return { phase: phaseOf(game, stage), players, story: storyBeforeShot(game) };
  }
  const { status, flight, events, game: after } = trace(game, stage);
  const { at, heading, toBeat } = flight;
  const inAir = status === 'flight' || status === 'curve';
  return {
    phase: inAir ? { kind: status, at, heading, toBeat } : { kind: 'outcome' },
    players: after.players.map(publicPlayer),
    story: { seat: game.active, club: stage.club, events: [...stage.events, ...events] },
  };
}

function phaseOf(game: Game, stage: Exclude<Game['stage'], { kind: 'shot' }>): Phase {
  switch (stage.kind) {
    case 'tiles':
      return { kind: 'tiles', offered: unlaid(game.hole, stage), preview: stage.preview };
    case 'aim': {
      const { direction, club, ignores } = stage;
      return { kind: 'aim', from: lieOf(activePlayer(game).ball), direction, club, ignores };
    }
    default:
      return { kind: stage.kind };
  }
}

function publicPlayer({ golfer, powerUsed, cards, ball, left }: Player): PublicPlayer {
  return { golfer, powerUsed, cardsHeld: left ? 0 : cards.length, ball, left };
}

function handOf(game: Game, seat: Seat, activePlays: readonly Play[]): View['hand'] {
  const player = game.players[seat];
  if (player === undefined || player.left) return null;
  const plays = seat === game.active ? activePlays : [];
  const hand = { seat, cards: player.cards, plays, waiting: player.waiting };
  const { stage } = game;
  if (seat !== game.active || stage.kind !== 'shot') return hand;
  return { shot: { stage, players: game.players.map(publicPlayer) }, ...hand };
}
