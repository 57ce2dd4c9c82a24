import { expect, test } from 'vitest';
import { usualHoles } from '../../src/games/golf/rules/game.js';
import { UNPLAYED_HOLE_PENALTY } from '../../src/games/golf/rules/match/scoring.js';
import { as, openSeason, PLACE, USA } from './season.js';

const BOARDS = ['rating', 'wins', 'best', 'mean'];
const ON_GOLF = { kind: 'golf', map: null };
const computer = (score: number) => ({ score, userId: null, computerLevel: 'easy' });
const hinted = (score: number) => ({ score, assisted: true });
const firstMove = ({ kind, logLength }) => logLength > (kind === 'golf' ? 1 : 0);

test.each(['left', 'timedOut', 'kicked'])('quitting or timing out ranks last: %s', (departure) => {
  const { game, board } = openSeason();
  game({ ann: { score: 1, departure }, bob: 20, cy: 30 });
  expect(board('rating')).toMatchObject([
    { name: 'bob', wins: 1 },
    { name: 'cy', wins: 0 },
    { name: 'ann', wins: 0 },
  ]);
});

test('an abandoned solo scores every empty state', () => {
  const { begin, play, sessions, totals } = openSeason();
  sessions.leave(play(begin('america', USA, 'ann'), firstMove).id, 'ann');
  expect(totals('ann')).toMatchObject({ games: 1, best: null, hintedSum: 49 });
});

test('an abandoned round of golf is charged for every unplayed hole', () => {
  const { begin, play, sessions, totals } = openSeason();
  const id = begin('golf', { holes: null, course: 'random' }, 'ann');
  const [hole] = play(id, ({ state }) => state.scorecard.length === 1).state.scorecard;
  sessions.leave(id, 'ann');
  const score = hole.lines[0].score + (usualHoles(1) - 1) * UNPLAYED_HOLE_PENALTY;
  expect(totals('ann', ON_GOLF)).toMatchObject({ best: null, hintedSum: score });
});

test('a solo is never a win, nor rated, even against computers', () => {
  const { game, totals } = openSeason();
  game({ ann: 5 });
  game({ ann: 7, robot: computer(30) });
  expect(totals('ann')).toMatchObject({ games: 2, wins: 0, rating: null, best: 5, mean: 6 });
});

test("a hint forfeits only its taker's gains", () => {
  const [plain, helped] = [openSeason(), openSeason()];
  for (const { game } of [plain, helped]) game({ ann: 15, bob: 12, cy: 20 });
  const before = helped.totals('ann');
  plain.game({ ann: 3, bob: 10, cy: 11 });
  helped.game({ ann: hinted(3), bob: 10, cy: 11 });

  const { rating, mu, sigma, ratedGames } = before;
  expect(helped.totals('ann')).toMatchObject({ rating, mu, sigma, ratedGames });
  expect(helped.totals('ann')).toMatchObject({ games: 2, wins: 0, best: 15, mean: 15 });
  expect(plain.totals('ann').rating).toBeGreaterThan(rating);
  expect(helped.totals('cy')).toEqual(plain.totals('cy'));
  expect(helped.totals('bob').rating).toBe(plain.totals('bob').rating);
});

test('a hint does not wipe out a loss or a bad score', () => {
  const [plain, helped] = [openSeason(), openSeason()];
  plain.game({ ann: 30, bob: 10 });
  helped.game({ ann: hinted(30), bob: 10 });
  expect(helped.totals('ann').rating).toBe(plain.totals('ann').rating);
  helped.game({ ann: 10 });
  expect(helped.totals('ann').mean).toBe(20);
});

test('house rules do not count', () => {
  const { game, board, stats, store } = openSeason();
  const id = game({ ann: 1, bob: 2 }, { options: { ...USA, powers: 'color-change' } });
  expect(BOARDS.flatMap((name) => board(name))).toEqual([]);
  expect(store.results.ratingChanges(id).size).toBe(0);
  expect(stats('ann', { rivalId: 'bob' })).toMatchObject({ spread: [], headToHead: { ahead: 0 } });
});

test('games ended by agreement do not count', () => {
  const { begin, play, sessions, board } = openSeason();
  const { id } = play(begin('america', USA, 'ann', 'bob'), firstMove);
  sessions.end(id, as('ann'));
  sessions.end(id, as('bob'));
  expect(sessions.byId(id).status).toBe('ended');
  expect(BOARDS.flatMap((name) => board(name))).toEqual([]);
});

test("golf's score boards take only default-length solos on random courses", () => {
  const { begin, play, names } = openSeason();
  play(begin('golf', { holes: null, course: 'random' }, 'usual'));
  play(begin('golf', { holes: 1, course: 'random' }, 'short'));
  play(begin('golf', { holes: null, course: 'designed' }, 'designer'));
  play(begin('golf', { holes: usualHoles(1), course: 'random' }, 'one', 'other'));
  expect([names('best', ON_GOLF), names('mean', ON_GOLF)]).toEqual([['usual'], ['usual']]);
  expect(names('wins', ON_GOLF)).toHaveLength(5);
});

test('computers never appear, and move no rating', () => {
  const [people, mixed] = [openSeason(), openSeason()];
  people.game({ ann: 10, bob: 20 });
  mixed.game({ ann: 10, robot: computer(15), bob: 20 });
  for (const name of BOARDS) expect(mixed.board(name)).toEqual(people.board(name));
  expect(mixed.names('rating')).toEqual(['ann', 'bob']);
});

test("servers never see each other's data", () => {
  const { game, names, stats, totals } = openSeason();
  game({ ann: 10, bob: 20 });
  const before = [totals('ann'), stats('ann', { rivalId: 'bob' })];
  game({ ann: 2, bob: 1, cy: 3 }, { guildId: 'other' });
  game({ ann: 1 }, { guildId: null });
  expect([totals('ann'), stats('ann', { rivalId: 'bob' })]).toEqual(before);
  for (const name of BOARDS) expect(names(name)).toEqual(['ann', 'bob']);
  expect(names('wins', { circle: { userId: 'ann' } })).toEqual(['ann']);
  expect(stats('ann', { circle: { userId: 'bob' } })).toMatchObject({ games: 0, spread: [] });
});

test('quitting never lifts a rating, even where everybody quits', () => {
  const { game, board } = openSeason();
  const quit = { score: 50, departure: 'left' };
  for (let n = 0; n < 5; n++) game({ ann: quit, bob: quit });
  expect(board('rating')).toEqual([]);
});

test.each([
  ['america', USA],
  ['golf', { holes: null, course: 'random' }],
])(
  'in %s, a table of computers is left freely before a first move, and not after',
  (kind, options) => {
    const { sessions, play, store } = openSeason();
    const sitDown = () => {
      const { id } = sessions.hosting.open({ kind, options, pace: 'live' }, PLACE, as('ann')).value;
      sessions.seatComputer(id, as('ann'), 'easy');
      sessions.seatComputer(id, as('ann'), 'easy');
      sessions.begin(id, as('ann'));
      return id;
    };
    expect(sessions.end(sitDown(), as('ann')).value.status).toBe('ended');
    expect(store.people.standingsOf('ann')).toEqual([]);
    expect(sessions.end(play(sitDown(), firstMove).id, as('ann')).value.status).toBe('finished');
    expect(store.people.standingsOf('ann')).not.toEqual([]);
  },
);
