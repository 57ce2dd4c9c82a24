import type { AllowedMentions } from './message-schema.js';
import type { Channel, Mentions } from './model.js';
import { botMay } from './permissions.js';

export const NOBODY: Mentions = { users: [], roles: [], everyone: false };

export function mentionsIn(content: string, allowed: AllowedMentions, channel: Channel): Mentions {
  const named = (kind: 'users' | 'roles', pattern: RegExp) =>
    [...new Set(content.match(pattern))].filter(
      (id) => allowed.parse?.includes(kind) || allowed[kind]?.includes(id),
    );
  return {
    users: named('users', /(?<=<@!?)\d+(?=>)/g),
    roles: named('roles', /(?<=<@&)\d+(?=>)/g),
    everyone:
      /@(everyone|here)/.test(content) &&
      Boolean(allowed.parse?.includes('everyone')) &&
      botMay(channel, 'MentionEveryone'),
  };
}
