import { ChannelType, type Client, PermissionsBitField } from 'discord.js';
import { DAY, MINUTE } from '../../engine/time.js';
import type { Lack, Permission } from '../../screens/problems/permissions.js';
import { type Expiring, expiring, until } from '../expiring.js';
import { TOKEN_LIFE_MS, type Webhook } from '../rest/api.js';

const THREADS = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];
const VOICE = [ChannelType.GuildVoice, ChannelType.GuildStageVoice];
/** Without any one of these, the bot cannot reach the channel at all. */
const ACCESS: readonly Lack[] = ['botUser', 'threadMember', 'ViewChannel', 'Connect'];

/**
 * What interactions have told the bot about each channel. Discord bans a bot for too many refused
 * requests, so what is known to be barred is not tried.
 */
export class Channels {
  private readonly lacking: Expiring<readonly Lack[]>;
  private readonly webhooks: Expiring<Webhook>;
  private readonly noUploads: Expiring<true>;

  constructor(
    private readonly client: Client,
    private readonly now: () => number,
  ) {
    this.lacking = expiring(2 * DAY, now);
    this.webhooks = expiring(TOKEN_LIFE_MS, now);
    this.noUploads = expiring(10 * MINUTE, now);
  }

  hasBotUser(guildId: string): boolean {
    return this.client.guilds.cache.has(guildId);
  }

  /** For a channel of a server. A DM reports only some of what the bot may do there. */
  notePermissions(
    guildId: string,
    { id, type }: { readonly id: string; readonly type: ChannelType },
    appPermissions: string,
  ): void {
    const granted = new PermissionsBitField(BigInt(appPermissions));
    const needed: Permission[] = [
      'ViewChannel',
      ...(VOICE.includes(type) ? (['Connect'] as const) : []),
      THREADS.includes(type) ? 'SendMessagesInThreads' : 'SendMessages',
      'EmbedLinks',
      'AttachFiles',
    ];
    const lacking: Lack[] = needed.filter((permission) => !granted.has(permission));
    // The gateway tells the bot of every private thread that it may enter.
    const shutOut = type === ChannelType.PrivateThread && !this.client.channels.cache.has(id);
    if (shutOut && !granted.has('ManageThreads')) lacking.push('threadMember');
    if (lacking.length > 0) this.lacking.set(id, lacking);
    else this.lacking.delete(id);
    this.noteServer(guildId, id);
  }

  /** This much is known without an interaction, as after a restart. */
  noteServer(guildId: string | null, channelId: string): void {
    if (guildId !== null && !this.hasBotUser(guildId)) this.lacking.set(channelId, ['botUser']);
    else if (this.missing(channelId).includes('botUser')) this.lacking.delete(channelId);
  }

  missing(channelId: string): readonly Lack[] {
    return this.lacking.get(channelId) ?? [];
  }

  /** Whether the bot can reach the channel by itself, and has these permissions there. */
  may(channelId: string, ...permissions: readonly Permission[]): boolean {
    const needed = [...ACCESS, ...permissions];
    return !this.missing(channelId).some((lack) => needed.includes(lack));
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
