import { MessageFlags, type PermissionsString } from 'discord.js';
import { z } from 'zod';
import { ApiError, invalidField, parseBody, unknownChannel, unknownMessage } from '../errors.js';
import { messageBody } from '../message-schema.js';
import { type Draft, deleteMessage, editMessage, sendMessage } from '../messages.js';
import type { Channel, Message } from '../model.js';
import { channelPayload, messagePayload } from '../payloads.js';
import { botMay } from '../permissions.js';
import { text } from '../schema-parts.js';
import { checkUnlocked } from '../threads.js';
import type { Call, Route } from './route.js';

const NONCE_LIFETIME = 5 * 60_000;

const threadBody = z.strictObject({
  name: text(1, 100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).nullish(),
  rate_limit_per_user: z.int().min(0).max(21_600).nullish(),
});

function visibleChannel({ world, param }: Call): Channel {
  const channel = world.state.channels[param('channel_id')];
  if (!channel) throw unknownChannel();
  const connects = channel.kind !== 'voice' || botMay(channel, 'Connect');
  if (!world.botKnows(channel) || !botMay(channel, 'ViewChannel') || !connects) {
    throw new ApiError(403, 50001, 'Missing Access', 'missingPermission');
  }
  return channel;
}

function demand(channel: Channel, permission: PermissionsString): void {
  if (!botMay(channel, permission)) {
    throw new ApiError(403, 50013, 'Missing Permissions', 'missingPermission');
  }
}

function namedMessage({ world, param }: Call, channel: Channel): Message {
  const message = world.state.messages[param('message_id')];
  if (message?.channelId !== channel.id) throw unknownMessage();
  if (message.ownerId) throw unknownMessage('ephemeralOnChannelRoute');
  return message;
}

function permittedDraft(call: Call, channel: Channel): Draft {
  checkUnlocked(channel);
  const body = parseBody(messageBody, call.body);
  if ((body.flags ?? 0) & MessageFlags.Ephemeral) {
    throw invalidField('flags', 'Only an answer to an interaction can be ephemeral');
  }
  if (body.embeds?.length) demand(channel, 'EmbedLinks');
  if (call.uploads.length > 0) demand(channel, 'AttachFiles');
  if (body.message_reference) demand(channel, 'ReadMessageHistory');
  return { body, uploads: call.uploads };
}

function send(call: Call) {
  const { world } = call;
  const channel = visibleChannel(call);
  demand(channel, channel.kind === 'thread' ? 'SendMessagesInThreads' : 'SendMessages');
  const draft = permittedDraft(call, channel);
  const earlier = draft.body.enforce_nonce
    ? world
        .messagesIn(channel.id)
        .find(
          ({ nonce, createdAt }) =>
            nonce === draft.body.nonce?.toString() &&
            world.clock.now() - createdAt < NONCE_LIFETIME,
        )
    : undefined;
  return messagePayload(world, earlier ?? sendMessage(world, channel.id, draft));
}

function read(call: Call) {
  const channel = visibleChannel(call);
  demand(channel, 'ReadMessageHistory');
  return messagePayload(call.world, namedMessage(call, channel));
}

function edit(call: Call) {
  const channel = visibleChannel(call);
  const edited = editMessage(
    call.world,
    namedMessage(call, channel),
    permittedDraft(call, channel),
  );
  return messagePayload(call.world, edited);
}

function remove(call: Call): undefined {
  deleteMessage(call.world, namedMessage(call, visibleChannel(call)));
}

function startThread(call: Call) {
  const { world } = call;
  const channel = visibleChannel(call);
  if (channel.kind !== 'text') {
    throw new ApiError(400, 50024, 'Cannot execute action on this channel type', 'invalidBody');
  }
  demand(channel, 'CreatePublicThreads');
  const { id } = namedMessage(call, channel);
  const { name } = parseBody(threadBody, call.body);
  if (world.state.channels[id]) {
    throw new ApiError(400, 160004, 'A thread has already been created for this message');
  }
  return channelPayload(
    world,
    world.addChannel({ kind: 'thread', parentId: channel.id, name }, id),
  );
}

const CHANNEL = '/channels/{channel_id}';
const MESSAGE = `${CHANNEL}/messages/{message_id}`;

export const channelRoutes: Route[] = [
  {
    method: 'GET',
    path: CHANNEL,
    handle: (call) => channelPayload(call.world, visibleChannel(call)),
  },
  { method: 'POST', path: `${CHANNEL}/messages`, handle: send },
  { method: 'GET', path: MESSAGE, handle: read },
  { method: 'PATCH', path: MESSAGE, handle: edit },
  { method: 'DELETE', path: MESSAGE, handle: remove },
  { method: 'POST', path: `${MESSAGE}/threads`, handle: startThread },
];
