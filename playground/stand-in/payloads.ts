import { ChannelType, MessageFlags, MessageType, OverwriteType } from 'discord.js';
import type { Embed } from './message-schema.js';
import type { Attachment, Channel, Guild, Member, Message, User } from './model.js';
import { bitsOf, USUAL_PERMISSIONS } from './permissions.js';
import type { World } from './world.js';

const LONG_AGO = '2020-01-01T00:00:00.000Z';
const EVERYONE = bitsOf(USUAL_PERMISSIONS);
const TYPES = {
  text: ChannelType.GuildText,
  voice: ChannelType.GuildVoice,
  forum: ChannelType.GuildForum,
};

export function userPayload({ id, username, globalName, bot }: User) {
  return { id, username, global_name: globalName, discriminator: '0', avatar: null, bot };
}

export function memberPayload({ nickname }: Member) {
  return { nick: nickname, roles: [], joined_at: LONG_AGO, flags: 0 };
}

export function channelPayload(world: World, channel: Channel) {
  const { id, name, guildId, parentId, recipientIds } = channel;
  const recipients = recipientIds.map((userId) => userPayload(world.user(userId)));
  if (channel.kind === 'dm') return { id, type: ChannelType.DM, recipients };
  if (channel.kind === 'group') {
    return {
      id,
      type: ChannelType.GroupDM,
      name,
      icon: null,
      owner_id: recipientIds[0],
      recipients,
    };
  }
  const inGuild = { id, name, guild_id: guildId, parent_id: parentId };
  if (channel.kind === 'thread') {
    const thread_metadata = {
      archived: channel.archived ?? false,
      locked: channel.locked ?? false,
      auto_archive_duration: 1440,
      archive_timestamp: LONG_AGO,
    };
    const type = channel.private ? ChannelType.PrivateThread : ChannelType.PublicThread;
    return { ...inGuild, type, thread_metadata };
  }
  const overwrite = {
    id: world.bot.id,
    type: OverwriteType.Member,
    allow: channel.botPermissions,
    deny: String(EVERYONE & ~BigInt(channel.botPermissions)),
  };
  const denials = channel.hiddenFrom.map((userId) => ({
    id: userId,
    type: OverwriteType.Member,
    allow: '0',
    deny: String(bitsOf(['ViewChannel'])),
  }));
  return { ...inGuild, type: TYPES[channel.kind], permission_overwrites: [overwrite, ...denials] };
}

export function guildPayload(world: World, { id, name, members }: Guild) {
  const channelsOf = (...kinds: Channel['kind'][]) =>
    Object.values(world.state.channels)
      .filter((channel) => channel.guildId === id && kinds.includes(channel.kind))
      .filter((channel) => !channel.archived && world.botKnows(channel))
      .map((channel) => channelPayload(world, channel));
  const bot = memberPayload({ nickname: null, moderator: false });
  return {
    id,
    name,
    unavailable: false,
    joined_at: LONG_AGO,
    member_count: Object.keys(members).length,
    roles: [{ id, name: '@everyone', permissions: String(EVERYONE), position: 0 }],
    members: [{ ...bot, user: userPayload(world.bot) }],
    channels: channelsOf('text', 'voice', 'forum'),
    threads: channelsOf('thread'),
  };
}

export function attachmentPayload(world: World, attachment: Attachment) {
  const { id, filename, description, contentType, size } = attachment;
  const url = `${world.origin}/attachments/${id}/${encodeURIComponent(filename)}`;
  return {
    id,
    filename,
    description: description ?? undefined,
    content_type: contentType,
    size,
    url,
    proxy_url: url,
  };
}

export function messagePayload(world: World, message: Message) {
  const thread = world.state.channels[message.id];
  const hosted = (picture: Embed['image']) => {
    const file = message.attachments.find((a) => picture?.url === `attachment://${a.filename}`);
    return file ? { url: attachmentPayload(world, file).url } : picture;
  };
  const viaInteraction = { webhook_id: world.bot.id, application_id: world.bot.id };
  return {
    ...(message.interactionId ? viaInteraction : {}),
    id: message.id,
    type: message.interactionId ? MessageType.ChatInputCommand : MessageType.Default,
    channel_id: message.channelId,
    author: userPayload(world.bot),
    content: message.content,
    embeds: message.embeds.map((embed) => ({
      ...embed,
      type: 'rich',
      image: hosted(embed.image),
      thumbnail: hosted(embed.thumbnail),
    })),
    components: message.components,
    attachments: message.attachments.map((attachment) => attachmentPayload(world, attachment)),
    flags:
      message.flags |
      (message.loading ? MessageFlags.Loading : 0) |
      (thread ? MessageFlags.HasThread : 0),
    thread: thread && channelPayload(world, thread),
    mentions: message.mentions.users.flatMap((id) => world.state.users[id] ?? []).map(userPayload),
    mention_roles: message.mentions.roles,
    mention_everyone: message.mentions.everyone,
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: message.editedAt === null ? null : new Date(message.editedAt).toISOString(),
    pinned: false,
    tts: false,
  };
}
