import type { Translate } from '../../locale/translate.js';
import type { Screen } from '../screen.js';
import { lines } from '../text/words.js';

const NAMES = {
  ViewChannel: 'permission-view-channel',
  Connect: 'permission-connect',
  SendMessages: 'permission-send-messages',
  SendMessagesInThreads: 'permission-send-messages-in-threads',
  CreatePublicThreads: 'permission-create-public-threads',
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
  const names = permissionNames(t, missing);
  const warnings = lines(
    missing.includes('botUser') && `-# ⚠️ ${t('missing-bot-user')}`,
    missing.includes('threadMember') && `-# ⚠️ ${t('missing-thread-member')}`,
    names.length > 0 &&
      `-# ⚠️ ${t('missing-permissions', { permissions: t.list(names), count: names.length })}`,
  );
  return { ...table, text: lines(table.text, warnings) };
}

export function permissionNames(t: Translate, missing: readonly Lack[]): string[] {
  return missing
    .filter((lack) => lack !== 'botUser' && lack !== 'threadMember')
    .map((permission) => `**${t(NAMES[permission])}**`);
}

/** What it takes to post a picture unasked. */
export const POSTING: readonly Permission[] = ['ViewChannel', 'SendMessages', 'AttachFiles'];

export function whyNoPosts(t: Translate, channelId: string, missing: readonly Lack[]): string {
  if (missing.includes('botUser')) return t('posts-need-bot-user');
  const names = permissionNames(t, missing);
  return t('posts-need-permissions', {
    channel: `<#${channelId}>`,
    permissions: t.list(names),
    count: names.length,
  });
}

/** With nothing `missing`, the place is of a kind that has no threads. */
export function whyNoThread(t: Translate, missing: readonly Lack[]): string {
  if (missing.includes('botUser')) return t('thread-needs-bot-user');
  const names = permissionNames(t, missing);
  return names.length > 0
    ? t('thread-needs-permissions', { permissions: t.list(names), count: names.length })
    : t('thread-not-here');
}

/** How many characters `withMissing` can add. */
export function longestWarning(t: Translate): number {
  return withMissing(t, WORST, { text: '' }).text.length;
}
