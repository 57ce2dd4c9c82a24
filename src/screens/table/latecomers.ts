import type { Engine } from '../../engine/engine.js';
import { itemAt } from '../../engine/lists.js';
import type { Translate } from '../../locale/translate.js';
import { catchingUp } from '../../sessions/people.js';
import type { Session } from '../../store/games/session.js';
import { makeCustomId } from '../custom-id.js';
import type { Button, Screen } from '../screen.js';
import { showName } from '../text/user-text.js';
import { lines } from '../text/words.js';

export function withLatecomers(
  t: Translate,
  engine: Engine,
  session: Session,
  table: Screen,
): Screen {
  const names = catchingUp(engine, session).map((seat) => showName(itemAt(session.seats, seat)));
  if (names.length === 0) return table;
  const news = t('late-catching-up', { names: t.list(names, 'and', 3), count: names.length });
  return { ...table, text: lines(table.text, `-# 👋 ${news}`) };
}

export function withCatchingUp(t: Translate, panel: Screen): Screen {
  return { ...panel, text: lines(panel.text, `-# 👋 ${t('late-own-catching-up')}`) };
}

/** The table did not wait for them. */
export function leftBehindScreen(t: Translate, { id }: Session): Screen {
  const finish: Button = {
    id: makeCustomId('finish', id),
    label: t('late-finish'),
    style: 'success',
  };
  return { text: `🏁 ${t('late-left-behind')}`, rows: [[finish]] };
}
