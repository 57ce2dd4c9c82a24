import { ChannelType, type Client, PermissionsBitField } from 'discord.js';
import { DAY, MINUTE } from '../../engine/time.js';
import type { Lack, Permission } from '../../screens/problems/permissions.js';
import type { PostPlace } from '../../store/posts.js';
import { type Expiring, expiring, until } from '../expiring.js';
import { TOKEN_LIFE_MS, type Webhook } from '../rest/api.js';

const THREADS = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];
const VOICE = [ChannelType.GuildVoice, ChannelType.GuildStageVoice];
// A person's own install allows five follow-ups a token, and the answer itself may take three.
const SPARE_FOLLOW_UPS = 2;
/** Without any one of these, the bot cannot reach the channel at all. */
const ACCESS: readonly Lack[] = ['botUser', 'threadMember', 'ViewChannel', 'Connect'];

/**
 * What interactions have told the bot about each channel. Discord bans a bot for too many refused
 * requests, so what is known to be barred is not tried.
 */
export class Channels {
  private readonly lacking: Expiring<readonly Lack[]>;
  private readonly webhooks: Expiring<{ readonly webhook: Webhook; followUps: number }>;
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
    this.noteServer({ guildId, channelId: id });
  }

  /** This much is known without an interaction, as after a restart. */
  noteServer({ guildId, channelId, byToken }: PostPlace): void {
    if (byToken || (guildId !== null && !this.hasBotUser(guildId)))
      this.lacking.set(channelId, ['botUser']);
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
  noteWebhook(channelId: string, webhook: Webhook, byToken: boolean): void {
    const followUps = byToken ? SPARE_FOLLOW_UPS : Number.POSITIVE_INFINITY;
    this.webhooks.set(channelId, { webhook, followUps }, until(webhook.until, this.now()));
  }

  /** For one follow-up. */
  takeWebhook(channelId: string): Webhook | undefined {
    const held = this.webhooks.get(channelId);
    return held && held.followUps-- > 0 ? held.webhook : undefined;
  }

  barUploads(channelId: string): void {
    this.noUploads.set(channelId, true);
  }

  takesUploads(channelId: string): boolean {
    return this.noUploads.get(channelId) === undefined;
  }
}
