import type { Finish, Seat } from '../../engine/engine.js';
import { itemAt } from '../../engine/lists.js';
import { countPeople } from '../../sessions/people.js';
import { SETTLING_GAMES } from '../../standings/ratings.js';
import { isWalkover } from '../../standings/walkover.js';
import type { Session } from '../../store/games/session.js';
import type { RatingChange, RatingChanges } from '../../store/standings/results.js';
import { makeCustomId } from '../custom-id.js';
import { type HostedGame, viewerAt } from '../presentation.js';
import type { Button, Screen } from '../screen.js';
import { showChange, showRating, showStep } from '../standings/ratings.js';
import { showName } from '../text/user-text.js';
import { lines, list, medal, ordinal } from '../text/words.js';
import { costOfEnding, costOfLeaving, DEPARTURES } from './departures.js';
import { HOUSE_RULE } from './lobby.js';

const STANDINGS_LENGTH = 1600;
// What an embed holds, less the most that the lines around the standings can take.
const LONGEST_STANDINGS = 3200;

export function resultScreen(
  game: HostedGame,
  session: Session,
  ratings: RatingChanges = new Map(),
): Screen {
  const { presentation } = game;
  const finishes = finishesOf(game, session);
  const stayed = finishes.filter(({ seat }) => itemAt(session.seats, seat).departure === null);
  const standings = finishes.map(({ seat, place, score }) => {
    const occupant = itemAt(session.seats, seat);
    const line = `${showName(occupant)} · ${presentation.describeScore(score, finishes.length)}`;
    if (occupant.departure && occupant.computerLevel) return `⏹️ ${line} (stopped with the game)`;
    return occupant.departure
      ? `🚪 ${line} (${DEPARTURES[occupant.departure]})`
      : `${isWalkover(session) ? '🏳️' : medal(place)} ${line}`;
  });
  const rated = withRatings(
    standings,
    finishes.map(({ seat }) => ratings.get(seat)),
  );
  const tieBroken = stayed.some((a) =>
    stayed.some((b) => a.score === b.score && a.place < b.place),
  );
  const hinted = session.seats.filter(({ assisted }) => assisted).map(showName);
  const ending = presentation.ending?.(viewerAt(game.engine, session, null), finishes) ?? {};
  return {
    text: lines(
      `## 🏁 ${presentation.title(session.options)}`,
      ending.text,
      headline(game, session, stayed),
      ...(finishes.length > 1 ? cutToFit(rated) : []),
      tieBroken && `-# ${presentation.tieBreak}`,
      [...ratings.values()].some(({ provisional }) => provisional) &&
        `-# A rating is provisional (?) under ${SETTLING_GAMES} games.`,
      hinted.length > 0 &&
        `-# 💡 ${list(hinted, 'and', 3)} played assisted. A hint forfeits any gain in the standings.`,
      `-# ${howItCounts(game, session, stayed)}`,
    ),
    pictures: ending.pictures,
    rows: [[...rematchRow(session), ...(ending.buttons ?? [])], ...(ending.menus ?? [])],
  };
}

export function endedScreen(game: HostedGame, session: Session): Screen {
  const title = game.presentation.title(session.options);
  if (session.state === null) {
    return { text: `The **${title}** lobby has closed. \`/${session.kind} start\` opens another.` };
  }
  return {
    text: `**${title}** was ended early. ${costOfEnding(game, session)}`,
    rows: [rematchRow(session)],
  };
}

/** What a player's panel becomes once the game is over. */
export function ownResultScreen(
  game: HostedGame,
  session: Session,
  seat: Seat,
  rating?: RatingChange,
): Screen {
  const finishes = finishesOf(game, session);
  const own = finishes.find((finish) => finish.seat === seat);
  if (own === undefined) return { text: 'This game was ended early, and does not count.' };
  const score = game.presentation.describeScore(own.score, finishes.length);
  const place = finishes.length > 1 ? `came **${ordinal(own.place)}**` : 'finished';
  const stayed = itemAt(session.seats, seat).departure === null;
  const text = lines(
    stayed
      ? `🏁 Game over. You ${place} with **${score}**.`
      : `🏁 Game over. You did not play to the end. ${costOfLeaving(game, session, seat)}`,
    rating &&
      `-# Your rating is now ${showRating(rating.after, rating.provisional)}: ${showStep(rating)}.`,
  );
  if (game.presentation.playedOn === 'table') return { text };
  const { pictures, buttons = [] } =
    game.presentation.ending?.(viewerAt(game.engine, session, seat), [own]) ?? {};
  return { text, pictures, rows: [[...rematchRow(session), ...buttons]] };
}

export function finishesOf({ engine }: HostedGame, { state }: Session): readonly Finish[] {
  return (state && engine.outcome(state)?.finishes) ?? [];
}

/** A large table has room for the steps alone, and the largest leaves them to the panels. */
function withRatings(
  standings: readonly string[],
  changes: readonly (RatingChange | undefined)[],
): readonly string[] {
  const ways = [showChange, showStep].map((show) =>
    standings.map((line, index) => (changes[index] ? `${line} · ${show(changes[index])}` : line)),
  );
  return ways.find((way) => lines(...way).length <= STANDINGS_LENGTH) ?? standings;
}

function cutToFit(standings: readonly string[]): readonly string[] {
  let shown = standings.length;
  while (lines(...standings.slice(0, shown)).length > LONGEST_STANDINGS) shown--;
  const rest = standings.length - shown;
  return rest === 0 ? standings : [...standings.slice(0, shown), `…and ${rest} more`];
}

/** Says so wherever the boards will not show what the result seems to promise. */
function howItCounts(game: HostedGame, session: Session, stayed: readonly Finish[]): string {
  const { options, seats } = session;
  if (game.engine.weight(options, seats.length) === 'nothing') return HOUSE_RULE;
  const pointer = '`/leaderboard` has the standings.';
  if (stayed.length > 0 && isWalkover(session))
    return 'The others left before a quarter of the game was played, so staying earns no win, rating or score.';
  if (seats.some(({ playedOut }) => playedOut))
    return `The game had stalled, so those who were waiting keep their places, but no score. ${pointer}`;
  if (countPeople(session) === 1 && stayed.length === 0)
    return `${costOfLeaving(game, session, session.host)} ${pointer}`;
  const beatComputers =
    seats.length > 1 &&
    countPeople(session) === 1 &&
    stayed.some(({ seat, place }) => place === 1 && itemAt(seats, seat).computerLevel === null);
  return beatComputers ? `Only a win over another person counts as one. ${pointer}` : pointer;
}

function headline(game: HostedGame, session: Session, stayed: readonly Finish[]): string {
  const [best] = stayed;
  if (best === undefined && countPeople(session) === 1)
    return `**${showName(itemAt(session.seats, session.host))}** abandoned the game.`;
  if (best === undefined) return 'Nobody played to the end.';
  const winners = stayed
    .filter(({ place }) => place === 1)
    .map(({ seat }) => `**${showName(itemAt(session.seats, seat))}**`);
  if (isWalkover(session) && stayed.length === 1)
    return `${list(winners)} is the last at the table.`;
  const verb =
    session.seats.length === 1 ? 'finishes' : winners.length > 1 ? 'share the win' : 'wins';
  return `${list(winners, 'and', 4)} ${verb} with ${game.presentation.describeScore(best.score, session.seats.length)}!`;
}

function rematchRow({ id, rematched }: Session): Button[] {
  if (rematched) return [];
  return [{ id: makeCustomId('rematch', id), label: 'Rematch', emoji: '🔁', style: 'primary' }];
}
