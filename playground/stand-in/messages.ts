import { MessageFlags } from 'discord.js';
import { attachmentsAfter, type Upload } from './attachments.js';
import { ApiError, invalidField, unknownChannel } from './errors.js';
import { forcesEphemeral } from './installs.js';
import { mentionsIn, NOBODY } from './mentions.js';
import type { AllowedMentions, MessageBody } from './message-schema.js';
import type { Interaction, Message } from './model.js';
import { checkUnarchived, reopen } from './threads.js';
import type { World } from './world.js';

export interface Draft {
  readonly body: MessageBody;
  readonly uploads: readonly Upload[];
  /** The interaction whose token carries it; none on a channel route. */
  readonly through?: Interaction;
}

export function sendMessage(world: World, channelId: string, draft: Draft): Message {
  const written = apply(world, blank(world, channelId, draft), draft);
  const silent = written.flags & MessageFlags.SuppressNotifications;
  const { ownerId, mentions } = written;
  const reached = ownerId
    ? { ...NOBODY, users: mentions.users.filter((id) => id === ownerId) }
    : mentions;
  return store(world, { ...written, pinged: silent ? NOBODY : reached }, draft.uploads);
}

export function sendPlaceholder(world: World, channelId: string, draft: Draft): Message {
  return store(world, { ...blank(world, channelId, draft), loading: true }, []);
}

export function editMessage(world: World, message: Message, draft: Draft): Message {
  if (!message.ownerId) checkUnarchived(world.channel(message.channelId));
  const editedAt = message.loading ? null : world.clock.now();
  return store(world, { ...apply(world, message, draft), loading: false, editedAt }, draft.uploads);
}

export function deleteMessage(world: World, message: Message): void {
  delete world.state.messages[message.id];
  world.announce({ kind: 'messageDeleted', message });
  for (const { id } of message.attachments) world.files.delete(id);
}

function blank(world: World, channelId: string, { body, through }: Draft): Message {
  const channel = world.state.channels[channelId];
  if (!channel) throw unknownChannel();
  const flags = (body.flags ?? 0) | (forcesEphemeral(world, channel) ? MessageFlags.Ephemeral : 0);
  if (!(flags & MessageFlags.Ephemeral)) reopen(world, channel);
  return {
    id: world.nextId(),
    channelId,
    interactionId: through?.id ?? null,
    ownerId: through && flags & MessageFlags.Ephemeral ? through.userId : null,
    loading: false,
    content: '',
    embeds: [],
    components: [],
    attachments: [],
    flags,
    nonce: body.nonce?.toString() ?? null,
    mentions: NOBODY,
    pinged: NOBODY,
    createdAt: world.clock.now(),
    editedAt: null,
  };
}

/** A field left out stays as it was; null clears it. */
function apply(world: World, message: Message, { body, uploads, through }: Draft): Message {
  const content = body.content === undefined ? message.content : (body.content ?? '').trim();
  const byDefault: AllowedMentions = {
    parse: through ? ['users'] : ['users', 'roles', 'everyone'],
  };
  const allowed = body.allowed_mentions ?? byDefault;
  const next: Message = {
    ...message,
    content,
    embeds: body.embeds === undefined ? message.embeds : (body.embeds ?? []),
    components: body.components === undefined ? message.components : (body.components ?? []),
    attachments: attachmentsAfter(message.attachments, body.attachments, uploads),
    mentions:
      body.content === undefined
        ? message.mentions
        : mentionsIn(content, allowed, world.channel(message.channelId)),
  };
  checkWhole(next);
  return next;
}

function checkWhole({ content, embeds, components, attachments }: Message): void {
  if ([content, embeds, components, attachments].every(({ length }) => length === 0)) {
    throw new ApiError(400, 50006, 'Cannot send an empty message', 'invalidBody');
  }
  const attached = attachments.map(({ filename }) => `attachment://${filename}`);
  for (const [index, { image, thumbnail, author, footer }] of embeds.entries()) {
    const dangling = [image?.url, thumbnail?.url, author?.icon_url, footer?.icon_url].find(
      (url) => url?.startsWith('attachment://') && !attached.includes(url),
    );
    if (dangling) throw invalidField(`embeds.${index}`, `${dangling} is not attached`);
  }
}

function store(world: World, message: Message, uploads: readonly Upload[]): Message {
  const before = world.state.messages[message.id];
  const kept = new Set(message.attachments.map(({ id }) => id));
  for (const { id } of before?.attachments ?? []) if (!kept.has(id)) world.files.delete(id);
  for (const { id, bytes } of uploads) if (kept.has(id)) world.files.set(id, bytes);

  world.state.messages[message.id] = message;
  world.announce({ kind: before ? 'messageEdited' : 'messageSent', message });
  return message;
}
