import type { Screen } from '../screen.js';
import { lines, list } from '../text/words.js';

const NAMES = {
  ViewChannel: 'View Channel',
  Connect: 'Connect',
  SendMessages: 'Send Messages',
  SendMessagesInThreads: 'Send Messages in Threads',
  EmbedLinks: 'Embed Links',
  AttachFiles: 'Attach Files',
};

export type Permission = keyof typeof NAMES;

/** A permission, or a place in the server or in a private thread. */
export type Lack = Permission | 'botUser' | 'threadMember';

const LAGS = 'You can play, but after a quiet spell this message may lag';

export function withMissing(missing: readonly Lack[], table: Screen): Screen {
  if (missing.length === 0) return table;
  const names = missing
    .filter((lack) => lack !== 'botUser' && lack !== 'threadMember')
    .map((permission) => `**${NAMES[permission]}**`);
  const warnings = lines(
    missing.includes('botUser') &&
      `-# ⚠️ Only my commands were added to this server. ${LAGS}. A manager can fix that with my invite link.`,
    missing.includes('threadMember') &&
      `-# ⚠️ I am not in this private thread. ${LAGS}. Mention me here to add me, or give me **Manage Threads**.`,
    names.length > 0 &&
      `-# ⚠️ I lack the permission${names.length > 1 ? 's' : ''} ${list(names)} here. ${LAGS} or lose its pictures. A moderator can fix that in the channel's settings.`,
  );
  return { ...table, text: lines(table.text, warnings) };
}
