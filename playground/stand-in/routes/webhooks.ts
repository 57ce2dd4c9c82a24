import { ApiError, parseBody, unknownMessage } from '../errors.js';
import { FOLLOW_UP_LIMIT } from '../installs.js';
import { interactionWith, saveInteraction, TOKEN_LIFETIME } from '../interactions.js';
import { messageBody } from '../message-schema.js';
import { deleteMessage, editMessage, sendMessage } from '../messages.js';
import type { Interaction, Message } from '../model.js';
import { messagePayload } from '../payloads.js';
import type { World } from '../world.js';
import type { Call, Route } from './route.js';

function liveInteraction({ world, param }: Call): Interaction {
  const interaction = interactionWith(world, param('webhook_token'));
  if (!interaction?.originalId || param('webhook_id') !== world.bot.id) {
    throw new ApiError(404, 10015, 'Unknown Webhook', 'unacknowledgedToken');
  }
  if (world.clock.now() - interaction.createdAt >= TOKEN_LIFETIME) {
    throw new ApiError(401, 50027, 'Invalid Webhook Token', 'expiredToken');
  }
  return interaction;
}

function namedMessage({ world, param }: Call, { id, originalId }: Interaction): Message {
  const name = param('message_id');
  const message = world.state.messages[name === '@original' ? (originalId ?? '') : name];
  if (!message) throw unknownMessage();
  if (message.id !== originalId && message.interactionId !== id)
    throw unknownMessage('unknownRoute');
  return message;
}

function noteAnswer(world: World, interaction: Interaction, { id }: Message): void {
  if (interaction.status === 'answered') return;
  saveInteraction(world, { ...interaction, status: 'answered', answerId: id });
}

function checkFollowUpsLeft(world: World, { channelId, followUps }: Interaction): void {
  const channel = world.state.channels[channelId];
  if (channel && world.isForeign(channel) && followUps >= FOLLOW_UP_LIMIT) {
    const text = 'This interaction has hit the maximum number of follow up messages';
    throw new ApiError(400, 40094, text, 'tooManyFollowUps');
  }
}

function followUp(call: Call) {
  const { world, uploads } = call;
  const through = liveInteraction(call);
  const draft = { body: parseBody(messageBody, call.body), uploads, through };
  const original = world.state.messages[through.originalId ?? ''];
  // The first follow-up to a deferred reply fills it in, and so takes on its visibility.
  if (original?.loading) {
    const filled = editMessage(world, original, draft);
    noteAnswer(world, through, filled);
    return messagePayload(world, filled);
  }
  checkFollowUpsLeft(world, through);
  const message = sendMessage(world, through.channelId, draft);
  const counted = { ...through, followUps: through.followUps + 1 };
  world.state.interactions[through.id] = counted;
  noteAnswer(world, counted, message);
  return messagePayload(world, message);
}

function read(call: Call) {
  return messagePayload(call.world, namedMessage(call, liveInteraction(call)));
}

function edit(call: Call) {
  const { world, uploads } = call;
  const through = liveInteraction(call);
  const body = parseBody(messageBody, call.body);
  const message = editMessage(world, namedMessage(call, through), { body, uploads, through });
  noteAnswer(world, through, message);
  return messagePayload(world, message);
}

function remove(call: Call): undefined {
  const interaction = liveInteraction(call);
  const message = namedMessage(call, interaction);
  deleteMessage(call.world, message);
  noteAnswer(call.world, interaction, message);
}

const WEBHOOK = '/webhooks/{webhook_id}/{webhook_token}';
const MESSAGE = `${WEBHOOK}/messages/{message_id}`;

export const webhookRoutes: Route[] = [
  { method: 'POST', path: WEBHOOK, handle: followUp },
  { method: 'GET', path: MESSAGE, handle: read },
  { method: 'PATCH', path: MESSAGE, handle: edit },
  { method: 'DELETE', path: MESSAGE, handle: remove },
];
