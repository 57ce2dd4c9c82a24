import Papa from 'papaparse';
import { drawableName, drawableText } from '../../drawing/names.js';
import { chunks, itemAt, range } from '../../engine/lists.js';
import type { Placing } from '../../events/tournaments/scoring.js';
import { isDuplicate } from '../../events/tournaments/scoring.js';
import type { Translate } from '../../locale/translate.js';
import type { HostedGame } from '../presentation.js';
import type { Button, Picture, Screen } from '../screen.js';
import { defuse, plainName, showName } from '../text/user-text.js';
import { lines } from '../text/words.js';
import { podiumPicture } from './podium.js';
import type { Ranking } from './ranking-scene.js';
import { rankingScene } from './ranking-scene.js';
import type { Field } from './tournament.js';
import { nameOf, tournamentButton, tournamentName } from './tournament.js';

const PAGE_SIZE = 12;
// A spreadsheet would run the first kind, and turn the others into a number, a date or a truth value.
const NOT_PLAIN_TEXT = /^\s*[=+\-@＝＋－＠]|^[\t\r]|^[\d\s.,:/%$€()]+(e[+-]?\d+)?$|^(true|false)$/i;

export interface TournamentResults extends Field {
  /** How many rounds the placings take in. */
  readonly played: number;
  readonly placings: readonly Placing[];
}

/** For everyone, after a round. */
export function roundScreen(t: Translate, results: TournamentResults): Screen {
  const { tournament, played } = results;
  return {
    text: lines(
      heading(t, results),
      t('tournament-round-over', { round: played }),
      `-# ${t('tournament-rejoin')}`,
    ),
    pictures: [rankingPicture(t, results, results.placings.slice(0, PAGE_SIZE))],
    rows: [
      [
        tournamentButton(tournament, 'standings', { label: t('tournament-standings') }),
        tournamentButton(tournament, 'join', { label: t('lobby-join') }),
      ],
    ],
  };
}

export function podiumScreen(t: Translate, results: TournamentResults): Screen {
  const { tournament, game, placings, played } = results;
  const winners = placings.map(({ place, entrant, total }) => ({
    place,
    person: nameOf(t, entrant),
    score: describeTotal(t, game, total),
  }));
  const champions = winners.filter(({ place }) => place === 1);
  const names = t.list(
    champions.map(({ person }) => `**${showName(person)}**`),
    'and',
    4,
  );
  const { score } = itemAt(champions, 0);
  const podium = {
    title: drawableText(game.presentation.title(t, tournament.options)),
    note: t('leaderboard-players', { count: placings.length }),
    hue: game.presentation.standings(t).hue,
    winners,
  };
  return {
    text: lines(
      heading(t, results),
      champions.length > 1
        ? t('result-share-win', { names, score })
        : t('result-wins', { name: names, score }),
    ),
    pictures: [
      podiumPicture(t, tournamentName(t, results), t('tournament-rounds', { count: played }), [
        podium,
      ]),
    ],
    rows: [[tournamentButton(tournament, 'standings', { label: t('tournament-standings') })]],
  };
}

/** One page for one reader, who is on it wherever they stand. */
export function standingsScreen(
  t: Translate,
  results: TournamentResults,
  userId: string,
  wanted: number,
): Screen {
  const { tournament, placings, played } = results;
  if (played === 0) return { text: lines(heading(t, results), t('tournament-no-standings')) };
  const pages = chunks(placings, PAGE_SIZE);
  const page = Math.min(wanted, pages.length - 1);
  const shown = placings.filter(
    (placing) => pages[page]?.includes(placing) || placing.entrant.userId === userId,
  );
  const turn = (name: 'previous' | 'next', to: number): Button[] =>
    pages[to]
      ? [tournamentButton(tournament, 'standings', { label: t(`leaderboard-${name}`) }, to)]
      : [];
  return {
    text: heading(t, results),
    pictures: [rankingPicture(t, results, shown, userId)],
    rows: [[...turn('previous', page - 1), ...turn('next', page + 1)]],
  };
}

/** With the mark and the separator by which Excel reads it in the asker's language. */
export function standingsFile(
  t: Translate,
  { placings, played }: TournamentResults,
): NonNullable<Screen['file']> {
  const rounds = range(played).map((round) => t('tournament-csv-round', { round: round + 1 }));
  const rows = [
    [
      t('tournament-csv-place'),
      t('tournament-csv-name'),
      t('tournament-csv-username'),
      ...rounds,
      t('tournament-total'),
    ],
    ...placings.map(({ place, entrant, scores, total }) => [
      place,
      nameOf(t, entrant).name,
      entrant.username,
      ...scores,
      total,
    ]),
  ];
  const delimiter = t.number(0.5, 1).includes(',') ? ';' : ',';
  return {
    name: 'standings.csv',
    text: `\ufeff${Papa.unparse(rows, { delimiter, escapeFormulae: NOT_PLAIN_TEXT })}\r\n`,
  };
}

function heading(t: Translate, results: TournamentResults): string {
  return `## 🏆 ${defuse(tournamentName(t, results))}`;
}

function describeTotal(t: Translate, { engine, presentation }: HostedGame, total: number): string {
  return isDuplicate(engine)
    ? presentation.describeScore(t, total, 2)
    : t('tournament-points', { count: total });
}

function rankingPicture(
  t: Translate,
  results: TournamentResults,
  shown: readonly Placing[],
  userId?: string,
): Picture {
  const { tournament, game, played } = results;
  const ranking: Ranking = {
    title: drawableText(tournamentName(t, results)),
    note: t('tournament-round-of', { round: played, rounds: tournament.rounds }),
    headings: [
      ...range(played).map((round) => t('tournament-picture-round', { round: round + 1 })),
      t('tournament-total'),
    ],
    rows: shown.map(({ place, entrant, scores, total }) => ({
      place,
      name: drawableName(nameOf(t, entrant)),
      figures: [...scores, total].map((score) => `${score ?? '–'}`),
      isOwn: entrant.userId === userId,
    })),
  };
  const places = shown.map(({ place, entrant, total }) =>
    t('event-alt-place', {
      place: t.ordinal(place),
      name: plainName(nameOf(t, entrant)),
      score: describeTotal(t, game, total),
    }),
  );
  return {
    name: 'standings',
    alt: t('tournament-alt', { round: played, places: places.join('; ') }),
    key: JSON.stringify(ranking),
    scene: () => rankingScene(ranking),
  };
}
