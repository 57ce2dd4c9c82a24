import { drawableName } from '../../../drawing/names.js';
import { range, sum } from '../../../engine/lists.js';
import { signOf } from '../../../engine/places.js';
import type { Person } from '../../../sessions/people.js';
import type { Stats } from '../../../standings/stats.js';
import type { ScoreCount } from '../../../store/standings/careers.js';
import type { Fact, HostedGame, StandingsStyle } from '../../presentation.js';
import type { Screen } from '../../screen.js';
import { plainName, showName } from '../../text/user-text.js';
import { count, lines } from '../../text/words.js';
import type { Bar } from './charts.js';
import { type Card, cardScene, type Section } from './scene.js';

const BARS = 7;
const NONE = '–';

export interface GameStats {
  readonly game: HostedGame;
  readonly stats: Stats;
}

export function statsScreen(
  player: Person,
  rival: Person | undefined,
  careers: readonly GameStats[],
): Screen {
  const games = sum(careers.map(({ stats }) => stats.games));
  const sections = careers.map(sectionOf);
  const card: Card = {
    name: drawableName(player),
    rival: rival ? drawableName(rival) : '',
    note: sections.every(({ facts }) => facts.length === 0)
      ? 'New here'
      : `${count(games, 'game')} in all`,
    sections,
  };
  const records = sections.flatMap(({ title, recordCovers, headToHead: record }) =>
    record && rival
      ? `${title} against ${showName(rival)}${recordCovers ? `, ${recordCovers}` : ''}: ${record.ahead} ahead, ${record.level} level, ${record.behind} behind.`
      : [],
  );
  return {
    text: lines(
      `## 📊 ${showName(player)}`,
      ...records,
      rival && records.length === 0 && `No game against ${showName(rival)} yet.`,
    ),
    pictures: [
      {
        name: 'stats',
        alt: [`Stats of ${plainName(player)}.`, ...sections.map(inWords)].join(' '),
        key: JSON.stringify(card),
        scene: () => cardScene(card),
      },
    ],
  };
}

function sectionOf({ game: { engine, presentation }, stats }: GameStats): Section {
  const style = presentation.standings;
  const { games, maps, streak, headToHead: record } = stats;
  const charted = maps.find(({ map }) => map === stats.charted);
  const others = maps.filter((totals) => totals !== charted);
  const nameOf = (id?: string | null): string | undefined =>
    style.maps.find((map) => map.id === id)?.name;
  const score = (value?: number | null, digits?: number): string =>
    typeof value === 'number' ? style.briefScore(value, digits) : NONE;
  const rating = charted?.rating ?? null;
  const streaks: Fact[] = [
    { label: 'Daily streak', value: count(streak.current, 'day') },
    { label: 'Longest streak', value: count(streak.longest, 'day') },
  ];
  const headlines: Fact[] = [
    { label: 'Games', value: `${charted?.games}` },
    { label: 'Wins', value: `${charted?.wins}` },
    {
      label: rating !== null && charted?.provisional ? 'Provisional' : 'Rating',
      value: rating === null ? NONE : `${Math.round(rating)}`,
    },
    { label: 'Best score', value: score(charted?.best) },
  ];
  const facts: Fact[] = [
    { label: 'Mean score', value: score(charted?.mean, 1) },
    ...(presentation.daily ? streaks : []),
    ...style.describeFeats(stats.feats),
  ];
  const elsewhere = others.map(({ map, games, best }) => ({
    label: `${nameOf(map)}: ${count(games, 'game')}`,
    value: best === null ? NONE : `Best ${score(best)}`,
  }));
  const played = charted !== undefined;
  const waiting = games > 0 ? 'No game on this map yet' : 'The first game is waiting';
  return {
    title: presentation.name,
    hue: style.hue,
    map: nameOf(stats.charted),
    invitation: played ? undefined : { label: waiting, value: `/${engine.kind} start` },
    headlines: played ? headlines : [],
    ratings: stats.ratings.map(Math.round),
    scoreName: style.scoreName,
    bars: barsOf(stats.spread, style, signOf(engine.bestScore)),
    facts: [...(played ? facts : streak.longest > 0 ? streaks : []), ...elsewhere],
    recordCovers: others.length > 0 ? 'on all maps' : undefined,
    headToHead: record && record.ahead + record.level + record.behind > 0 ? record : undefined,
  };
}

/** Equal ranges of scores, the best first, each named after its best. */
function barsOf(spread: readonly ScoreCount[], style: StandingsStyle, sign: number): Bar[] {
  if (spread.length === 0) return [];
  const signed = spread.map(({ score }) => sign * score);
  const best = Math.min(...signed);
  const width = Math.ceil((Math.max(...signed) - best + 1) / BARS);
  return range(BARS).map((bar) => {
    const inside = spread.filter(({ score }) => Math.floor((sign * score - best) / width) === bar);
    return {
      label: style.briefScore(sign * (best + bar * width)),
      games: sum(inside.map(({ games }) => games)),
    };
  });
}

function inWords({ title, map, invitation, headlines, facts, ratings, bars }: Section): string {
  const filled = bars.filter(({ games }) => games > 0);
  const parts = [
    invitation && 'no games yet',
    ...[...headlines, ...facts].map(
      ({ label, value }) => `${label.toLowerCase()} ${value === NONE ? 'none' : value}`,
    ),
    ratings.length > 0 &&
      `rating from ${ratings[0]} to ${ratings.at(-1)} over ${count(ratings.length - 1, 'game')}`,
    filled.length > 0 &&
      `scores ${filled.map(({ label, games }) => `${games} from ${label}`).join(', ')}`,
  ];
  return `${title}${map ? ` (${map})` : ''}: ${parts.filter(Boolean).join('; ')}.`;
}
