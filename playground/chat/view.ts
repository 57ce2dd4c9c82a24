import { ApplicationCommandType, ButtonStyle, ComponentType } from 'discord.js';
import type {
  Button,
  Download,
  Embed,
  Label,
  Menu,
  Message,
  Person,
  Picture,
  View,
} from '../protocol.js';
import { commandsOffered } from '../stand-in/command-line.js';
import type * as Sent from '../stand-in/message-schema.js';
import type { Embed as SentEmbed } from '../stand-in/message-schema.js';
import type { Attachment, Channel, Message as SentMessage } from '../stand-in/model.js';
import { channelPayload } from '../stand-in/payloads.js';
import type { World } from '../stand-in/world.js';
import { commandViews, userCommandView } from './command-view.js';
import { LANGUAGES } from './languages.js';
import { pictureSize } from './picture-size.js';
import { companyIn, placesSeenBy, placeView } from './places.js';
import { PLAYERS, type Room } from './room.js';

export function viewOf(room: Room, me: Person, channel: Channel): View {
  const { world } = room;
  const { locale } = world.user(me.id);
  const places = placesSeenBy(room, me.id);
  const company = companyIn(channel);
  const channels = places.filter(({ guildId }) => guildId && guildId === channel.guildId);
  const setting = { locale, company, channels: channels.map((one) => channelPayload(world, one)) };
  return {
    me,
    locale,
    languages: LANGUAGES,
    bot: { id: world.bot.id, name: world.bot.username, role: 'bot' },
    players: PLAYERS,
    place: placeView(room, me.id, channel),
    places: places.map((place) => placeView(room, me.id, place)),
    commands: commandsOffered(world, me.id, channel).flatMap((command) =>
      commandViews(command, setting),
    ),
    userCommands: commandsOffered(world, me.id, channel, ApplicationCommandType.User).map(
      (command) => userCommandView(command, locale),
    ),
    company,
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
  const thread = world.state.channels[message.id];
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
    thread: thread && {
      name: thread.name,
      messages: world.messagesSeenBy(me.id, thread.id).length,
    },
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

const STYLES: Partial<Record<number, Button['style']>> = {
  [ButtonStyle.Primary]: 'primary',
  [ButtonStyle.Success]: 'success',
  [ButtonStyle.Danger]: 'danger',
};

export function controlView(control: Sent.Button | Sent.Select): Button | Menu {
  const shared = { id: control.custom_id ?? '', disabled: control.disabled ?? false };
  if (control.type === ComponentType.Button) {
    const style = STYLES[control.style] ?? 'secondary';
    return { kind: 'button', ...shared, ...labelOf(control), style, url: control.url ?? undefined };
  }
  return {
    kind: 'menu',
    ...shared,
    placeholder: control.placeholder || 'Make a selection',
    min: control.min_values ?? 1,
    max: control.max_values ?? 1,
    items: control.options.map((option) => ({
      ...labelOf(option),
      value: option.value,
      description: option.description ?? undefined,
      chosen: option.default ?? false,
    })),
  };
}

function labelOf({ label, emoji }: Pick<Sent.Button, 'label' | 'emoji'>): Label {
  return { label: label ?? '', emoji: emoji?.id ? `:${emoji.name}:` : emoji?.name };
}

// No SVG: it can hold scripts, so it is only ever a download.
const PICTURE_NAME = /\.(png|jpe?g|gif|webp)$/i;

export const isPicture = ({ filename }: Attachment): boolean => PICTURE_NAME.test(filename);

const urlOf = ({ id, filename }: Attachment) => `/files/${id}/${encodeURIComponent(filename)}`;

export function pictureView(world: World, attachment: Attachment): Picture {
  return {
    url: urlOf(attachment),
    alt: attachment.description ?? attachment.filename,
    size: pictureSize(world.files.get(attachment.id)),
  };
}

export function downloadView(attachment: Attachment): Download {
  return { url: urlOf(attachment), name: attachment.filename, bytes: attachment.size };
}
