import type { Finish, Seat } from '../../engine/engine.js';
import { itemAt } from '../../engine/lists.js';
import type { Translate } from '../../locale/translate.js';
import { countPeople } from '../../sessions/people.js';
import { countOnTime, isPrivate, isWalkover } from '../../standings/contenders.js';
import { SETTLING_GAMES } from '../../standings/ratings.js';
import type { Session } from '../../store/games/session.js';
import type { RatingChange, RatingChanges } from '../../store/standings/results.js';
import { makeCustomId } from '../custom-id.js';
import { type HostedGame, showTitle, viewerAt } from '../presentation.js';
import type { Button, Screen } from '../screen.js';
import { showChange, showStep } from '../standings/ratings.js';
import { named } from '../text/seat-names.js';
import { showName } from '../text/user-text.js';
import { lines, medal } from '../text/words.js';
import { costOfEnding, costOfLeaving, describeDeparture } from './departures.js';

const PLAIN_MESSAGE_LENGTH = 2000;
// What an embed holds, less room to say that the picture is missing.
const LONGEST_RESULT = 3700;
const BRIEFLY_LISTED = 5;

export function resultScreen(
  t: Translate,
  game: HostedGame,
  session: Session,
  ratings: RatingChanges = new Map(),
): Screen {
  const { presentation } = game;
  const seats = named(t, session.seats);
  const finishes = finishesOf(game, session);
  const stayed = contendersOf(game, session);
  const standings = standingLines(t, game, session);
  const tieBroken = stayed.some((a) =>
    stayed.some((b) => a.score === b.score && a.place < b.place),
  );
  const hinted = seats.filter(({ assisted }) => assisted).map(showName);
  const ending = presentation.ending?.(viewerAt(game.engine, session, null, t), finishes) ?? {};
  const head = lines(
    `## 🏁 ${showTitle(t, presentation, session.options)}`,
    ending.text,
    headline(t, game, session, stayed),
  );
  const notes = lines(
    tieBroken && `-# ${presentation.tieBreak(t)}`,
    [...ratings.values()].some(({ provisional }) => provisional) &&
      `-# ${t('result-provisional', { games: SETTLING_GAMES })}`,
    hinted.length > 0 &&
      `-# 💡 ${t('result-assisted', { names: t.list(hinted, 'and', 3), count: hinted.length })}`,
    `-# ${howItCounts(t, game, session, stayed)}`,
  );
  const taken = lines(head, '', notes).length;
  const changes = finishes.map(({ seat }) => ratings.get(seat));
  const rated = withRatings(t, standings, changes, PLAIN_MESSAGE_LENGTH - taken);
  return {
    text: lines(head, finishes.length > 1 && cutToFit(t, rated, LONGEST_RESULT - taken), notes),
    pictures: ending.pictures,
    rows: [[...rematchRow(t, session), ...(ending.buttons ?? [])], ...(ending.menus ?? [])],
  };
}

/** The winner and the first few places, for a message that leads to the result. */
export function resultInBrief(t: Translate, game: HostedGame, session: Session): string {
  const standings = standingLines(t, game, session);
  const unlisted = standings.length - BRIEFLY_LISTED;
  return lines(
    headline(t, game, session, contendersOf(game, session)),
    ...(standings.length > 1 ? standings.slice(0, BRIEFLY_LISTED) : []),
    unlisted > 0 && t('result-more', { count: unlisted }),
  );
}

/** Those who played from the first dice to the last. */
function contendersOf(game: HostedGame, session: Session): Finish[] {
  return finishesOf(game, session).filter(({ seat }) => {
    const { departure, late } = itemAt(session.seats, seat);
    return departure === null && !late;
  });
}

function standingLines(t: Translate, game: HostedGame, session: Session): string[] {
  const seats = named(t, session.seats);
  const finishes = finishesOf(game, session);
  return finishes.map(({ seat, place, score }) => {
    const occupant = itemAt(seats, seat);
    const line = `${showName(occupant)} · ${game.presentation.describeScore(t, score, finishes.length)}`;
    if (occupant.departure && occupant.computerLevel)
      return `⏹️ ${line} (${t('departure-stopped')})`;
    if (occupant.departure) return `🚪 ${line} (${describeDeparture(t, occupant.departure)})`;
    if (occupant.late) return `👋 ${line} (${t('late-note')})`;
    return `${isWalkover(session) ? '🏳️' : medal(t, place)} ${line}`;
  });
}

export function endedScreen(t: Translate, game: HostedGame, session: Session): Screen {
  const title = showTitle(t, game.presentation, session.options);
  if (session.state === null) {
    return { text: t('lobby-closed', { title, kind: session.kind }) };
  }
  return {
    text: `${t('result-ended-early', { title })} ${costOfEnding(t, game, session)}`,
    rows: [rematchRow(t, session)],
  };
}

/** What a player's panel becomes once the game is over. */
export function ownResultScreen(
  t: Translate,
  game: HostedGame,
  session: Session,
  seat: Seat,
  rating?: RatingChange,
): Screen {
  const finishes = finishesOf(game, session);
  const own = finishes.find((finish) => finish.seat === seat);
  if (own === undefined) return { text: t('result-own-ended-early') };
  const score = game.presentation.describeScore(t, own.score, finishes.length);
  const finished =
    countOnTime(session) > 1 && !itemAt(session.seats, seat).late
      ? t('result-own-placed', { place: t.ordinal(own.place), score })
      : t('result-own-solo', { score });
  const stayed = itemAt(session.seats, seat).departure === null;
  const text = lines(
    stayed
      ? `🏁 ${finished}`
      : `🏁 ${t('result-own-departed')} ${costOfLeaving(t, game, session, seat)}`,
    rating && `-# ${ownRating(t, rating)}`,
  );
  if (game.presentation.playedOn === 'table') return { text };
  const { pictures, buttons = [] } =
    game.presentation.ending?.(viewerAt(game.engine, session, seat, t), [own]) ?? {};
  return { text, pictures, rows: [[...rematchRow(t, session), ...buttons]] };
}

export function finishesOf({ engine }: HostedGame, { state }: Session): readonly Finish[] {
  return (state && engine.outcome(state)?.finishes) ?? [];
}

function ownRating(t: Translate, change: RatingChange): string {
  const figures = { rating: t.number(Math.round(change.after)), step: showStep(change) };
  return t(change.provisional ? 'result-own-rating-provisional' : 'result-own-rating', figures);
}

/** A large table has room for the steps alone, and the largest leaves them to the panels. */
function withRatings(
  t: Translate,
  standings: readonly string[],
  changes: readonly (RatingChange | undefined)[],
  room: number,
): readonly string[] {
  const ways = [(change: RatingChange) => showChange(t, change), showStep].map((show) =>
    standings.map((line, index) => (changes[index] ? `${line} · ${show(changes[index])}` : line)),
  );
  return ways.find((way) => lines(...way).length <= room) ?? standings;
}

function cutToFit(t: Translate, standings: readonly string[], room: number): string {
  const first = (shown: number): string => {
    const count = standings.length - shown;
    return lines(...standings.slice(0, shown), count > 0 && t('result-more', { count }));
  };
  let shown = standings.length;
  while (shown > 0 && first(shown).length > room) shown--;
  return first(shown);
}

/** Says so wherever the boards will not show what the result seems to promise. */
function howItCounts(
  t: Translate,
  game: HostedGame,
  session: Session,
  stayed: readonly Finish[],
): string {
  const { options, seats } = session;
  if (game.engine.weight(options, seats.length) === 'nothing') return t('lobby-house-rule');
  const pointer = t('result-see-standings');
  if (stayed.length > 0 && isWalkover(session))
    return t(session.pace === 'own' ? 'own-pace-walkover' : 'result-walkover');
  if (seats.some(({ playedOut }) => playedOut)) return `${t('result-stalled')} ${pointer}`;
  if (countPeople(session) === 1 && stayed.length === 0)
    return `${costOfLeaving(t, game, session, session.host)} ${pointer}`;
  const beatComputers =
    countOnTime(session) > 1 &&
    countPeople(session) === 1 &&
    stayed.some(({ seat, place }) => place === 1 && itemAt(seats, seat).computerLevel === null);
  return beatComputers ? `${t('result-beat-computers')} ${pointer}` : pointer;
}

function headline(
  t: Translate,
  game: HostedGame,
  session: Session,
  stayed: readonly Finish[],
): string {
  const seats = named(t, session.seats);
  const nameAt = (seat: Seat): string => `**${showName(itemAt(seats, seat))}**`;
  const [best] = stayed;
  if (best === undefined && countPeople(session) === 1)
    return t('result-abandoned', { name: nameAt(session.host) });
  if (best === undefined) return t('result-nobody');
  const name = nameAt(best.seat);
  if (isWalkover(session) && stayed.length === 1) return t('result-last-at-table', { name });
  const score = game.presentation.describeScore(t, best.score, seats.length);
  if (countOnTime(session) === 1) return t('result-solo', { name, score });
  const winners = stayed.filter(({ place }) => place === 1).map(({ seat }) => nameAt(seat));
  return winners.length > 1
    ? t('result-share-win', { names: t.list(winners, 'and', 4), score })
    : t('result-wins', { name, score });
}

export function rematchRow(t: Translate, session: Session): Button[] {
  const { id, rematched } = session;
  if (rematched || isPrivate(session) || session.tournamentId !== null) return [];
  return [
    { id: makeCustomId('rematch', id), label: t('result-rematch'), emoji: '🔁', style: 'primary' },
  ];
}
