import type { Embed, Message, Person, Picture, View } from '../protocol.js';
import { commandsOffered } from '../stand-in/command-line.js';
import type { Embed as SentEmbed } from '../stand-in/message-schema.js';
import type { Attachment, Message as SentMessage } from '../stand-in/model.js';
import { downloadView, isPicture, pictureView } from './attachment-view.js';
import { commandViews } from './command-view.js';
import { controlView } from './control-view.js';
import { PLAYERS, type Room } from './room.js';

export function viewOf(room: Room, me: Person): View {
  const { world, channel } = room;
  return {
    me,
    bot: { id: world.bot.id, name: world.bot.username, role: 'bot' },
    players: PLAYERS,
    channel: { id: channel.id, name: channel.name },
    commands: commandsOffered(world, me.id, channel).flatMap(commandViews),
    messages: world.messagesSeenBy(me.id, channel.id).map((sent) => messageView(room, me, sent)),
  };
}

function messageView({ world, causes }: Room, me: Person, message: SentMessage): Message {
  const embedded = new Set<Attachment>();
  function embedPicture(source: SentEmbed['image']): Picture | undefined {
    if (!source) return undefined;
    const file = message.attachments.find((a) => source.url === `attachment://${a.filename}`);
    if (!file) return { url: source.url, alt: source.url };
    embedded.add(file);
    return pictureView(world, file);
  }
  const embeds = message.embeds.map((embed) => ({
    ...embedWords(embed),
    image: embedPicture(embed.image),
    thumbnail: embedPicture(embed.thumbnail),
  }));
  const loose = message.attachments.filter((file) => !embedded.has(file));
  return {
    id: message.id,
    cause: causes.get(message.interactionId ?? ''),
    private: message.ownerId !== null,
    thinking: message.loading,
    mentionsMe: message.mentions.everyone || message.mentions.users.includes(me.id),
    time: message.createdAt,
    edited: message.editedAt !== null,
    content: message.content,
    embeds,
    pictures: loose.filter(isPicture).map((file) => pictureView(world, file)),
    downloads: loose.filter((file) => !isPicture(file)).map(downloadView),
    rows: message.components.map((row) => row.components.map(controlView)),
  };
}

function embedWords(embed: SentEmbed): Embed {
  return {
    color: embed.color ? `#${embed.color.toString(16).padStart(6, '0')}` : undefined,
    author: embed.author?.name,
    title: embed.title ?? undefined,
    url: embed.url ?? undefined,
    description: embed.description ?? undefined,
    fields: (embed.fields ?? []).map((field) => ({ ...field, inline: field.inline ?? false })),
    footer: embed.footer?.text,
    time: embed.timestamp ? Date.parse(embed.timestamp) : undefined,
  };
}
