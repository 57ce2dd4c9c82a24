import type { Translate } from '../../../locale/translate.js';
import { panelButton, type Viewer } from '../../../screens/presentation.js';
import type { Button, Row } from '../../../screens/screen.js';
import type { America } from '../engine.js';
import { mapOf } from '../maps/maps.js';
import { powersIn } from '../rules/game.js';
import type { GameMap } from '../rules/map.js';
import type { Power } from '../rules/sheet.js';
import type { Hand } from '../rules/view.js';
import type { Aim } from './aim.js';
import type { Id } from './area-buttons.js';
import { areaRows } from './area-buttons.js';
import { type Draft, makeDraft, plainDraft } from './draft.js';
import { rescuingPowers } from './hints.js';
import { pressFor } from './press.js';
import { dieName, SYMBOLS } from './words.js';

export function panelRows(viewer: Viewer<America>, hand: Hand, aim: Aim | undefined): Row[] {
  const id: Id = (...args) => viewer.pressId(hand.seat, ...args);
  const { t } = viewer;
  const { options } = viewer.view;
  const last: Button[] = [];

  if (aim && aim.offered.length < aim.areas.length)
    last.push({
      id: id('draft', makeDraft(aim.draft), 'back'),
      label: t('america-button-another-region'),
    });
  const other = aim && hand.open.find(({ color }) => color !== aim.die.color);
  if (other) {
    last.push({
      id: id('draft', makeDraft(plainDraft(other.color))),
      label: t('america-button-other-die', { die: dieName(t, other) }),
      emoji: SYMBOLS[other.color],
    });
  }
  if (aim === undefined) {
    last.push(
      hand.finishedRoll
        ? panelButton(viewer.gameId, { label: t('america-button-refresh') })
        : {
            id: id(...pressFor({ kind: 'done' })),
            label: t('america-button-done'),
            style: 'success',
          },
    );
  }
  if (hand.resolutions.length > 0)
    last.push({ id: id(...pressFor({ kind: 'undo' })), label: t('america-button-undo') });
  last.push({
    id: id(...pressFor({ kind: 'confirm', on: !hand.confirm })),
    label: t(hand.confirm ? 'america-button-confirm-on' : 'america-button-confirm-off'),
  });
  if (aim === undefined) return [last];

  const map = mapOf(options);
  const powers = powersIn(options.powers).map((power) => powerButton(t, map, id, aim, power));
  return [...areaRows(t, map, id, aim), powers, last];
}

function powerButton(t: Translate, map: GameMap, id: Id, aim: Aim, power: Power): Button {
  const { die, draft } = aim;
  const toggled: Draft = { ...draft, [power]: !draft[power] };
  if (power === 'dupe' && draft.first) {
    return {
      id: id('draft', makeDraft(plainDraft(die.color))),
      label: t('america-button-cancel-dupe'),
      style: 'danger',
    };
  }
  const left = aim.sheet.powers[power];
  const firstLeftRegion = draft.first && map.areaById.get(draft.first.area)?.color !== die.color;
  const fixed = power === 'colorChange' && (die.color === 'wild' || firstLeftRegion === true);
  const stuck = aim.action !== 'write' || aim.areas.length === 0;
  const saves = stuck && !draft.first && rescuingPowers(map, aim.sheet, die).flat().includes(power);
  return {
    id: id('draft', makeDraft(toggled)),
    label: `${draft[power] ? '✓ ' : ''}${t('america-power', { power })} (${left})`,
    style: draft[power] ? 'success' : saves ? 'primary' : 'secondary',
    disabled: left === 0 || fixed,
  };
}
