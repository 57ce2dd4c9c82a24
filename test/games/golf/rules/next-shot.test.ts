import { expect, test } from 'vitest';
import { plannedMove } from '../../../../src/games/golf/rules/shot/next-shot.js';
import { viewOf } from '../../../../src/games/golf/rules/view.js';
import { go, lane, laneOfVersion2, move, refusalOf } from './notation.js';

const PLAN = { kind: 'plan', club: 'wedge', direction: 'east', ready: true } as const;

test.each([lane, laneOfVersion2])('a plan is secret, and becomes the aim of its turn', (make) => {
  const planned = move(make('.A . . .B . . G'), PLAN, 1);
  expect(JSON.stringify([viewOf(planned, null), viewOf(planned, 0)])).not.toContain('wedge');
  expect(plannedMove(planned, 1)).toBeUndefined();
  const turn = go(planned, 'putter •');
  expect(turn.stage).toMatchObject({ club: 'wedge', direction: 'east' });
  expect(plannedMove(turn, 1)).toEqual({ kind: 'roll', all: true });
  expect(plannedMove(go(turn, 'putter'), 1)).toBeUndefined();
  expect(plannedMove(go(turn, '•• putter •'), 1)).toBeUndefined();
});

test.each([
  ['pushed', '.A .B . . . G', 'putter •'],
  ['arrival', '.A G . .B . .', 'putter •'],
  ['departure', '.A . .B .C . G', 'leave:C'],
])('a plan is dropped for: %s', (dropped, drawing, script) => {
  const after = go(move(lane(drawing), PLAN, 1), script);
  expect(viewOf(after, 1).hand).toMatchObject({ dropped, nextShot: undefined });
  expect(plannedMove(after, 1)).toBeUndefined();
});

test('nothing is planned on your own turn, after your last, or with a Putter in sand', () => {
  const lastRound = go(lane('.A . .B G .C .'), 'putter • putter •');
  expect(refusalOf(lane('.A . .B . G'), PLAN, 0)).toEqual({ reason: 'nothingToPlan' });
  expect(refusalOf(lastRound, PLAN, 0)).toEqual({ reason: 'nothingToPlan' });
  expect(refusalOf(lane('.A . sB . G'), { ...PLAN, club: 'putter' }, 1)).toEqual({
    reason: 'putterInSand',
  });
});
