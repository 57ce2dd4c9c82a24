import type { BaseInteraction } from 'discord.js';
import { DAY, MINUTE } from '../../engine/time.js';
import type { Permission } from '../../screens/problems/permissions.js';
import { type Expiring, expiring, until } from '../expiring.js';
import { TOKEN_LIFE_MS, type Webhook } from '../rest/api.js';

/**
 * What interactions have told the bot about each channel. Discord bans a bot for too many refused
 * requests, so what is known to be barred is not tried.
 */
export class Channels {
  private readonly lacking: Expiring<readonly Permission[]>;
  private readonly webhooks: Expiring<Webhook>;
  private readonly noUploads: Expiring<true>;

  constructor(private readonly now: () => number) {
    this.lacking = expiring(2 * DAY, now);
    this.webhooks = expiring(TOKEN_LIFE_MS, now);
    this.noUploads = expiring(10 * MINUTE, now);
  }

  notePermissions({ guildId, channelId, channel, appPermissions }: BaseInteraction): void {
    // A DM reports only some of what the bot may do there.
    if (guildId === null || channelId === null) return;
    const send = channel?.isThread() ? 'SendMessagesInThreads' : 'SendMessages';
    const lacking = (['ViewChannel', send, 'EmbedLinks', 'AttachFiles'] as const).filter(
      (permission) => !appPermissions.has(permission),
    );
    if (lacking.length > 0) this.lacking.set(channelId, lacking);
    else this.lacking.delete(channelId);
  }

  missing(channelId: string): readonly Permission[] {
    return this.lacking.get(channelId) ?? [];
  }

  may(channelId: string, ...permissions: readonly Permission[]): boolean {
    return !this.missing(channelId).some((permission) => permissions.includes(permission));
  }

  /** An answered interaction can post in its channel, whatever the bot's permissions. */
  noteWebhook(channelId: string, webhook: Webhook): void {
    this.webhooks.set(channelId, webhook, until(webhook.until, this.now()));
  }

  webhookIn(channelId: string): Webhook | undefined {
    return this.webhooks.get(channelId);
  }

  barUploads(channelId: string): void {
    this.noUploads.set(channelId, true);
  }

  takesUploads(channelId: string): boolean {
    return this.noUploads.get(channelId) === undefined;
  }
}
