import type { Screen } from '../screen.js';
import { lines, list } from '../text/words.js';

const NAMES = {
  ViewChannel: 'View Channel',
  SendMessages: 'Send Messages',
  SendMessagesInThreads: 'Send Messages in Threads',
  EmbedLinks: 'Embed Links',
  AttachFiles: 'Attach Files',
};

export type Permission = keyof typeof NAMES;

export function withMissing(missing: readonly Permission[], table: Screen): Screen {
  if (missing.length === 0) return table;
  const names = list(missing.map((permission) => `**${NAMES[permission]}**`));
  const warning = `-# ⚠️ I lack the permission${missing.length > 1 ? 's' : ''} ${names} here. You can play, but after a quiet spell this message may lag or lose its pictures. A moderator can fix that in the channel's settings.`;
  return { ...table, text: lines(table.text, warning) };
}
