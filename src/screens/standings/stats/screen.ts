import { drawableName } from '../../../drawing/names.js';
import { range, sum } from '../../../engine/lists.js';
import { signOf } from '../../../engine/places.js';
import type { Translate } from '../../../locale/translate.js';
import type { Person } from '../../../sessions/people.js';
import type { Stats } from '../../../standings/stats.js';
import type { Creation } from '../../../store/creations.js';
import type { ScoreCount } from '../../../store/standings/careers.js';
import type { Fact, HostedGame, StandingsStyle } from '../../presentation.js';
import type { Screen } from '../../screen.js';
import { plainName, showName } from '../../text/user-text.js';
import { lines } from '../../text/words.js';
import { mapsOf } from '../leaderboard-controls.js';
import type { Bar } from './charts.js';
import { type Card, cardScene, type Section } from './scene.js';

const BARS = 7;
const OTHER_MAPS = 6;
const NONE = '–';

export interface GameStats {
  readonly game: HostedGame;
  readonly stats: Stats;
  readonly creations?: readonly Creation[];
}

export function statsScreen(
  t: Translate,
  player: Person,
  rival: Person | undefined,
  careers: readonly GameStats[],
): Screen {
  const games = sum(careers.map(({ stats }) => stats.games));
  const sections = careers.map((career) => sectionOf(t, career));
  const card: Card = {
    name: drawableName(player),
    rival: rival ? drawableName(rival) : '',
    note: sections.every(({ facts }) => facts.length === 0)
      ? t('stats-new')
      : t('stats-games-in-all', { count: games }),
    sections,
  };
  const records = sections.flatMap(({ title, severalMaps, headToHead: record }) =>
    record && rival
      ? t(severalMaps ? 'stats-record-all-maps' : 'stats-record', {
          ...record,
          game: title,
          rival: showName(rival),
        })
      : [],
  );
  return {
    text: lines(
      `## 📊 ${showName(player)}`,
      ...records,
      rival && records.length === 0 && t('stats-no-record', { rival: showName(rival) }),
    ),
    pictures: [
      {
        name: 'stats',
        alt: [
          t('stats-alt', { name: plainName(player) }),
          ...sections.map((section) => inWords(t, section)),
        ].join(' '),
        key: JSON.stringify([t.locale, card]),
        scene: () => cardScene(t, card),
      },
    ],
  };
}

function sectionOf(t: Translate, { game, stats, creations = [] }: GameStats): Section {
  const { engine, presentation } = game;
  const style = presentation.standings(t);
  const { games, maps, streak, headToHead: record } = stats;
  const charted = maps.find(({ map }) => map === stats.charted);
  const others = maps.filter((totals) => totals !== charted);
  const nameOf = (id?: string | null): string | undefined =>
    mapsOf(t, game, creations).find((map) => map.id === id)?.name;
  const score = (value?: number | null, digits?: number): string =>
    typeof value === 'number' ? style.briefScore(value, digits) : NONE;
  const rating = charted?.rating ?? null;
  const streaks: Fact[] = [
    { label: t('stats-streak'), value: t('stats-days', { count: streak.current }) },
    { label: t('stats-longest-streak'), value: t('stats-days', { count: streak.longest }) },
  ];
  const headlines: Fact[] = [
    { label: t('stats-games'), value: `${charted?.games}` },
    { label: t('stats-wins'), value: `${charted?.wins}` },
    {
      label: rating !== null && charted?.provisional ? t('stats-provisional') : t('stats-rating'),
      value: rating === null ? NONE : `${Math.round(rating)}`,
    },
    { label: t('stats-best'), value: score(charted?.best) },
  ];
  const facts: Fact[] = [
    { label: t('stats-mean'), value: score(charted?.mean, 1) },
    ...(presentation.daily ? streaks : []),
    ...style.describeFeats(stats.feats),
  ];
  const elsewhere = others.slice(0, OTHER_MAPS).map(({ map, games, best }) => ({
    label: t('stats-map-games', { map: nameOf(map) ?? NONE, count: games }),
    value: best === null ? NONE : t('stats-map-best', { score: score(best) }),
  }));
  const titles = stats.titles > 0 ? [{ label: t('stats-titles'), value: `${stats.titles}` }] : [];
  const played = charted !== undefined;
  const waiting = t(games > 0 ? 'stats-none-on-map' : 'stats-first-game');
  return {
    title: presentation.name(t),
    hue: style.hue,
    map: nameOf(stats.charted),
    invitation: played ? undefined : { label: waiting, value: `/${engine.kind} start` },
    headlines: played ? headlines : [],
    ratings: stats.ratings.map(Math.round),
    costs: costsOf(t, game, stats),
    scoreName: style.scoreName,
    bars: barsOf(stats.spread, style, signOf(engine.bestScore)),
    facts: [...titles, ...(played ? facts : streak.longest > 0 ? streaks : []), ...elsewhere],
    severalMaps: others.length > 0,
    headToHead: record && record.ahead + record.level + record.behind > 0 ? record : undefined,
  };
}

function costsOf(t: Translate, { presentation }: HostedGame, { costs }: Stats): Section['costs'] {
  const bars = costs
    .flatMap(({ cost }) => (cost === null ? [] : { cost, label: t.number(cost, 1) }))
    .reverse();
  return presentation.choiceCost && bars.length > 0
    ? { name: presentation.choiceCost.name(t), bars }
    : undefined;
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

function inWords(t: Translate, section: Section): string {
  const { title: game, map, invitation, headlines, ratings, costs } = section;
  const bars = section.bars
    .filter(({ games }) => games > 0)
    .map(({ label, games }) => t('stats-alt-bar', { games, score: label }));
  const facts = [
    invitation && t('stats-alt-no-games'),
    ...[...headlines, ...section.facts].map((fact) => factInWords(t, fact)),
    ratings.length > 0 &&
      t('stats-alt-ratings', {
        first: `${ratings[0]}`,
        last: `${ratings.at(-1)}`,
        games: ratings.length - 1,
      }),
    costs &&
      t('stats-alt-fact', {
        label: costs.name,
        value: t.list(costs.bars.slice(-5).map(({ label }) => label)),
      }),
    bars.length > 0 && t('stats-alt-scores', { bars: bars.join(', ') }),
  ]
    .filter(Boolean)
    .join('; ');
  return map ? t('stats-alt-game-map', { game, map, facts }) : t('stats-alt-game', { game, facts });
}

function factInWords(t: Translate, fact: Fact): string {
  // Only English is known to lose its capitals in running text: German's nouns keep theirs.
  const label = t === t.english ? fact.label.toLowerCase() : fact.label;
  return fact.value === NONE
    ? t('stats-alt-fact-none', { label })
    : t('stats-alt-fact', { label, value: fact.value });
}
