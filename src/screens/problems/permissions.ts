import type { Translate } from '../../locale/translate.js';
import type { Screen } from '../screen.js';
import { lines } from '../text/words.js';

const NAMES = {
  ViewChannel: 'permission-view-channel',
  Connect: 'permission-connect',
  SendMessages: 'permission-send-messages',
  SendMessagesInThreads: 'permission-send-messages-in-threads',
  EmbedLinks: 'permission-embed-links',
  AttachFiles: 'permission-attach-files',
} as const;

export type Permission = keyof typeof NAMES;

/** A permission, or a place in the server or in a private thread. */
export type Lack = Permission | 'botUser' | 'threadMember';

/** The most that can be lacking at once. */
const WORST: readonly Lack[] = [
  'threadMember',
  'ViewChannel',
  'SendMessagesInThreads',
  'EmbedLinks',
  'AttachFiles',
];

export function withMissing(t: Translate, missing: readonly Lack[], table: Screen): Screen {
  if (missing.length === 0) return table;
  const names = missing
    .filter((lack) => lack !== 'botUser' && lack !== 'threadMember')
    .map((permission) => `**${t(NAMES[permission])}**`);
  const warnings = lines(
    missing.includes('botUser') && `-# ⚠️ ${t('missing-bot-user')}`,
    missing.includes('threadMember') && `-# ⚠️ ${t('missing-thread-member')}`,
    names.length > 0 &&
      `-# ⚠️ ${t('missing-permissions', { permissions: t.list(names), count: names.length })}`,
  );
  return { ...table, text: lines(table.text, warnings) };
}

/** How many characters `withMissing` can add. */
export function longestWarning(t: Translate): number {
  return withMissing(t, WORST, { text: '' }).text.length;
}
