// No screen need count characters: whatever passes Discord's limit is stored, and its control carries
// a digest instead. Every screen goes out through `withShortIds`.
import { createHash } from 'node:crypto';
import type { Row, Screen } from '../screens/screen.js';
import type { Store } from '../store/store.js';

const LONGEST = 100;
const DIGEST_PREFIX = '1:long:';

/** With each custom id, and each value in a menu, short enough for Discord. */
export function withShortIds(store: Store, screen: Screen, now: number): Screen {
  const shorten = (id: string): string => {
    if (id.length <= LONGEST) return id;
    const digest = DIGEST_PREFIX + createHash('sha256').update(id).digest('base64url');
    store.longIds.save(digest, id, now);
    return digest;
  };
  const rows = screen.rows?.map(
    (row): Row =>
      'options' in row
        ? {
            ...row,
            id: shorten(row.id),
            options: row.options.map((option) => ({ ...option, value: shorten(option.value) })),
          }
        : row.map((button) => ({ ...button, id: shorten(button.id) })),
  );
  return { ...screen, rows };
}

/** The custom id or menu value as the screen gave it. */
export function restoreId(store: Store, id: string): string {
  return (id.startsWith(DIGEST_PREFIX) && store.longIds.find(id)) || id;
}
