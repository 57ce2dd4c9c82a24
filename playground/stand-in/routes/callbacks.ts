import { MessageFlags, InteractionResponseType as Type } from 'discord.js';
import { z } from 'zod';
import { ApiError, invalidField, parseBody, unknownMessage } from '../errors.js';
import {
  ANSWER_WINDOW,
  INTERACTION_TYPES,
  interactionWith,
  saveInteraction,
} from '../interactions.js';
import { messageBody } from '../message-schema.js';
import { editMessage, sendMessage, sendPlaceholder } from '../messages.js';
import type { Interaction } from '../model.js';
import { messagePayload } from '../payloads.js';
import { choice } from '../schema-parts.js';
import type { Call, Route } from './route.js';

const callbackBody = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal(Type.ChannelMessageWithSource), data: messageBody }),
  z.strictObject({
    type: z.literal(Type.DeferredChannelMessageWithSource),
    data: z.strictObject({ flags: z.literal([0, MessageFlags.Ephemeral]).nullish() }).nullish(),
  }),
  z.strictObject({ type: z.literal(Type.DeferredMessageUpdate) }),
  z.strictObject({ type: z.literal(Type.UpdateMessage), data: messageBody }),
  z.strictObject({
    type: z.literal(Type.ApplicationCommandAutocompleteResult),
    data: z.strictObject({ choices: z.array(choice).max(25) }),
  }),
]);

const REPLIES = [Type.ChannelMessageWithSource, Type.DeferredChannelMessageWithSource];
const ALLOWED: Record<Interaction['kind'], readonly Type[]> = {
  command: REPLIES,
  component: [...REPLIES, Type.DeferredMessageUpdate, Type.UpdateMessage],
  autocomplete: [Type.ApplicationCommandAutocompleteResult],
};

function waitingInteraction({ world, param }: Call): Interaction {
  const interaction = interactionWith(world, param('interaction_token'));
  if (interaction?.id !== param('interaction_id')) {
    throw new ApiError(404, 10062, 'Unknown interaction', 'unknownRoute');
  }
  if (interaction.status !== 'waiting' && interaction.status !== 'missed') {
    throw new ApiError(400, 40060, 'Interaction has already been acknowledged.', 'secondAnswer');
  }
  if (world.clock.now() - interaction.createdAt >= ANSWER_WINDOW) {
    throw new ApiError(404, 10062, 'Unknown interaction', 'lateAnswer');
  }
  return interaction;
}

function carryOut(
  { world, uploads }: Call,
  through: Interaction,
  callback: z.infer<typeof callbackBody>,
): Partial<Interaction> {
  const { channelId, sourceId } = through;
  switch (callback.type) {
    case Type.ChannelMessageWithSource: {
      const { id } = sendMessage(world, channelId, { body: callback.data, uploads, through });
      return { status: 'answered', originalId: id, answerId: id };
    }
    case Type.DeferredChannelMessageWithSource: {
      const { id } = sendPlaceholder(world, channelId, {
        body: callback.data ?? {},
        uploads,
        through,
      });
      return { status: 'thinking', originalId: id };
    }
    case Type.DeferredMessageUpdate:
      return { status: 'deferred', originalId: sourceId };
    case Type.UpdateMessage: {
      const source = world.state.messages[sourceId ?? ''];
      if (!source) throw unknownMessage();
      // Unlike other edits, an update that lists no attachments is reported to drop them.
      const bare = { ...source, attachments: callback.data.attachments ? source.attachments : [] };
      editMessage(world, bare, { body: callback.data, uploads, through });
      return { status: 'answered', originalId: sourceId, answerId: sourceId };
    }
    case Type.ApplicationCommandAutocompleteResult:
      return { status: 'answered', choices: callback.data.choices };
  }
}

function acknowledge(call: Call) {
  const { world } = call;
  const waiting = waitingInteraction(call);
  const callback = parseBody(callbackBody, call.body);
  if (!ALLOWED[waiting.kind].includes(callback.type)) {
    throw invalidField('type', `Value must be one of ${ALLOWED[waiting.kind].join(', ')}`);
  }
  const interaction = saveInteraction(world, { ...waiting, ...carryOut(call, waiting, callback) });
  if (call.query.get('with_response') !== 'true') return undefined;

  const message = world.state.messages[interaction.originalId ?? ''];
  return {
    interaction: {
      id: interaction.id,
      type: INTERACTION_TYPES[interaction.kind],
      response_message_id: message?.id,
      response_message_loading: message?.loading,
      response_message_ephemeral: message && message.ownerId !== null,
    },
    resource: { type: callback.type, message: message && messagePayload(world, message) },
  };
}

export const callbackRoute: Route = {
  method: 'POST',
  path: '/interactions/{interaction_id}/{interaction_token}/callback',
  handle: acknowledge,
};
