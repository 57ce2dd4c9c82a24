import { itemAt } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import type { Viewer } from '../../../screens/presentation.js';
import { NAMED_LATE } from '../../../screens/presentation.js';
import type { Screen } from '../../../screens/screen.js';
import { lines } from '../../../screens/text/words.js';
import type { America } from '../engine.js';
import type { Die } from '../rules/dice.js';
import type { GameMap } from '../rules/map.js';
import { POWERS } from '../rules/sheet.js';
import { standingsOf } from '../rules/standing.js';
import type { Hand, View } from '../rules/view.js';
import { type Aim, aimOf } from './aim.js';
import { asksForRegion } from './area-buttons.js';
import { panelRows } from './controls.js';
import { parseDraft } from './draft.js';
import { allFilled, rescues } from './hints.js';
import { filledScreen, keyTo, latestOf, ownSheet } from './sheets.js';
import { stillToPlay } from './table.js';
import { colorName, dieName, nounOf, rollName, sentences, showArea, showDie } from './words.js';

export function panelScreen(viewer: Viewer<America>, draft: string | undefined): Screen {
  const { t, view } = viewer;
  const { hand } = view;
  if (hand === null) return filledScreen(viewer);
  const map = view.map;
  const aim = aimOf(map, hand, parseDraft(draft));
  const skipped = hand.skipped
    .filter((die) => !view.dice.includes(die))
    .map((die) => dieName(t, die));
  const sheet = aim?.sheet ?? hand.sheet;
  const latest = latestOf(view, hand, aim);
  const earlier = Object.entries(sheet.marks).filter(([id]) => !latest.includes(id));
  return {
    text: lines(
      `-# ${rollName(t, view.roll, map.rounds)}`,
      view.dice.map((die) => `${showDie(t, die)}${fate(t, map, hand, die)}`).join('  ·  '),
      aim &&
        skipped.length > 0 &&
        `-# ${t('america-skipped-for-you', { dice: t.list([...new Set(skipped)], 'and', 3) })}`,
      aim && powersTip(t, aim),
      keyTo(t, view, [sheet], { ...sheet, marks: Object.fromEntries(earlier) }) ??
        (aim && !powersTip(t, aim) && openingTip(t, map, view)),
      aim
        ? sentences(prompt(t, map, aim), asksForRegion(aim) && t('america-pick-region'))
        : waiting(viewer, hand),
    ),
    pictures: [ownSheet(viewer, hand, aim)],
    rows: panelRows(viewer, hand, aim),
  };
}

function fate(t: Translate, map: GameMap, hand: Hand, rolled: Die): string {
  const resolution = hand.resolutions.find(({ die }) => die === rolled.color);
  switch (resolution?.kind) {
    case 'write':
      return ` → ${t.list(resolution.copies.map(({ area }) => showArea(t, map, area)))}`;
    case 'cross':
      return ` → ✕ ${showArea(t, map, resolution.area)}`;
    case 'skip':
      return ` → ${t('america-fate-skipped')}`;
    case undefined:
      return hand.skipped.includes(rolled) ? ` → ${t('america-fate-no-place')}` : '';
  }
}

function prompt(t: Translate, map: GameMap, { die, draft, sheet, action, areas }: Aim): string {
  const named = { die: dieName(t, die) };
  if (action === 'skip')
    return sentences(
      allFilled(t, map, die),
      t('america-skip-it', named),
      rescues(t, map, sheet, die),
    );
  if (action === 'cross') {
    const crossOut =
      die.color === 'wild'
        ? t('america-cross-out-any', nounOf(map))
        : t('america-cross-out', { ...nounOf(map), color: colorName(t, die.color) });
    return sentences(t('america-fits-nowhere', named), crossOut, rescues(t, map, sheet, die));
  }
  if (areas.length === 0)
    return t(draft.first ? 'america-second-fits-nowhere' : 'america-powers-fit-nowhere', named);
  if (draft.first)
    return t('america-where-second', { ...named, area: showArea(t, map, draft.first.area) });
  return t(draft.dupe ? 'america-where-first' : 'america-where', named);
}

function powersTip(t: Translate, { draft }: Aim): string | undefined {
  const tips = POWERS.filter((power) => draft[power]).map((power) =>
    t('america-tip-power', { power }),
  );
  return tips.length > 0 ? `-# ${tips.join(' ')}` : undefined;
}

function openingTip(t: Translate, map: GameMap, view: View): string | undefined {
  if (view.roll > 2) return undefined;
  if (view.roll === 2) return `-# ${t('america-tip-small-numbers', nounOf(map))}`;
  return `-# ${t('america-tip-touching', nounOf(map))}`;
}

function waiting(viewer: Viewer<America>, hand: Hand): string {
  const { t } = viewer;
  if (!hand.finishedRoll) return t('america-tap-done');
  const late = stillToPlay(viewer);
  // Others' moves are secret until the next roll, so all are compared as the dice found them.
  const standings = standingsOf(viewer.view);
  const { place, score } = itemAt(
    standings,
    standings.findIndex(({ seat }) => seat === hand.seat),
  );
  const joint = standings.some((other) => other.place === place && other.seat !== hand.seat);
  return lines(
    late.length > NAMED_LATE
      ? t('america-waiting-many', { count: NAMED_LATE })
      : t('america-waiting', { names: t.list(late) }),
    t(joint ? 'america-stood-joint' : 'america-stood', {
      place: t.ordinal(place),
      players: standings.length,
      count: score,
    }),
  );
}
