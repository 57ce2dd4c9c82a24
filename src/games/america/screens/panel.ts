import { itemAt } from '../../../engine/lists.js';
import type { Viewer } from '../../../screens/presentation.js';
import { NAMED_LATE } from '../../../screens/presentation.js';
import type { Screen } from '../../../screens/screen.js';
import { lines, list, ordinal } from '../../../screens/text/words.js';
import type { America } from '../engine.js';
import { mapById } from '../maps/maps.js';
import type { Die } from '../rules/dice.js';
import type { GameMap } from '../rules/map.js';
import { standingsOf } from '../rules/standing.js';
import type { Hand, View } from '../rules/view.js';
import { type Aim, aimOf } from './aim.js';
import { asksForRegion } from './area-buttons.js';
import { panelRows } from './controls.js';
import { parseDraft } from './draft.js';
import { rescues } from './hints.js';
import { describeCrosses } from './sheet-in-words.js';
import { keyTo, latestOf, ownSheet } from './sheets.js';
import { stillToPlay } from './table.js';
import { areaName, dieName, reachName, rollName, showDie } from './words.js';

export function panelScreen(viewer: Viewer<America>, draft: string | undefined): Screen {
  const { view } = viewer;
  const { hand } = view;
  if (hand === null) throw new Error('Only a player in a game under way has a panel');
  const map = mapById(view.options.map);
  const aim = aimOf(map, hand, parseDraft(draft));
  const skipped = hand.skipped.filter((die) => !view.dice.includes(die));
  const sheet = aim?.sheet ?? hand.sheet;
  const latest = latestOf(view, hand, aim);
  const earlier = Object.entries(sheet.marks).filter(([id]) => !latest.includes(id));
  return {
    text: lines(
      `-# ${rollName(view.roll)}`,
      view.dice.map((die) => `${showDie(die)}${fate(map, hand, die)}`).join('  ·  '),
      aim &&
        skipped.length > 0 &&
        `-# Skipped for you, with no ${map.noun.one} left to go in: ${list([...new Set(skipped.map((die) => `the ${dieName(die)}`))], 'and', 3)}.`,
      aim && powersTip(aim),
      keyTo(view, [sheet], { ...sheet, marks: Object.fromEntries(earlier) }) ??
        (aim && !powersTip(aim) && openingTip(map, view)),
      aim
        ? `${prompt(map, aim)}${asksForRegion(aim) ? ' Pick a region first.' : ''}`
        : waiting(viewer, hand),
    ),
    pictures: [ownSheet(viewer, hand, aim)],
    rows: panelRows(viewer, hand, aim),
  };
}

function fate(map: GameMap, hand: Hand, rolled: Die): string {
  const resolution = hand.resolutions.find(({ die }) => die === rolled.color);
  switch (resolution?.kind) {
    case 'write':
      return ` → ${list(resolution.copies.map(({ area }) => areaName(map, area)))}`;
    case 'cross':
      return ` → ✕ ${areaName(map, resolution.area)}`;
    case 'skip':
      return ' → skipped';
    case undefined:
      return hand.skipped.includes(rolled) ? ` → no ${map.noun.one} left for it` : '';
  }
}

function prompt(map: GameMap, { die, draft, sheet, action, areas }: Aim): string {
  const name = `**${dieName(die)}**`;
  if (action !== 'write') {
    const powers = rescues(map, sheet, die);
    const rescue = powers === undefined ? '' : `, or write it with ${powers}`;
    return action === 'cross'
      ? `The ${name} fits nowhere. Cross out an empty ${reachName(map, die)}${rescue}.`
      : `Every ${reachName(map, die)} is filled. Skip the ${name}${rescue}.`;
  }
  if (areas.length === 0) {
    return draft.first
      ? `The second ${name} fits nowhere. Add a power, or cancel the dupe.`
      : `The ${name} fits nowhere with these powers. Add another, or switch them off.`;
  }
  if (draft.first) {
    return `The first copy goes in ${areaName(map, draft.first.area)}. Where does the second ${name} go?`;
  }
  return draft.dupe ? `Where does the first copy of the ${name} go?` : `Where does the ${name} go?`;
}

function powersTip({ draft }: Aim): string | undefined {
  const tips = [
    draft.colorChange && 'Color change: it may go in any region.',
    draft.guard && 'Guard: it ignores its neighbors, and they ignore it.',
    draft.dupe && 'Dupe: it is written twice.',
  ].filter((text) => text !== false);
  return tips.length > 0 ? `-# ${tips.join(' ')}` : undefined;
}

function openingTip(map: GameMap, view: View): string | undefined {
  if (view.roll > 2) return undefined;
  if (view.roll === 2) return `-# Small numbers are what a ${map.noun.one} can still take.`;
  return `-# Numbers in touching ${map.noun.many} may differ by at most 1.`;
}

function waiting(viewer: Viewer<America>, hand: Hand): string {
  if (!hand.finishedRoll) return 'Tap **Done** to end your roll, or **Undo** to change it.';
  const late = stillToPlay(viewer);
  // Others' moves are secret until the next roll, so all are compared as the dice found them.
  const standings = standingsOf(viewer.view);
  const { place, score } = itemAt(
    standings,
    standings.findIndex(({ seat }) => seat === hand.seat),
  );
  const level = standings.filter((other) => other.place === place).length > 1 ? 'joint ' : '';
  return lines(
    `Done! Waiting for ${late.length > NAMED_LATE ? `more than ${NAMED_LATE} others` : list(late)}.`,
    `Before this roll you stood ${level}**${ordinal(place)}** of ${standings.length}, with ${describeCrosses(score)}.`,
  );
}
