import type { Action, Outcome, Upload, Value } from '../protocol.js';
import type { OptionValue } from '../stand-in/command-line.js';
import { ClientRefusal } from '../stand-in/errors.js';
import { LOCALES } from '../stand-in/locales.js';
import { deleteMessage } from '../stand-in/messages.js';
import type { Channel, Interaction } from '../stand-in/model.js';
import type { World } from '../stand-in/world.js';
import { choiceView } from './command-view.js';
import type { Room } from './room.js';

type ChatAction = Exclude<Action, { kind: 'watch' | 'setLocale' }>;

export const DONE: Outcome = { ok: true, choices: [] };

/** Resolves once the bot has acknowledged the action, or its three seconds are up. */
export async function carryOut(
  room: Room,
  userId: string,
  channel: Channel,
  action: ChatAction,
): Promise<Outcome> {
  try {
    const sent = send(room, userId, channel, action);
    return sent ? await outcomeOf(room.world, sent) : DONE;
  } catch (error) {
    if (!(error instanceof ClientRefusal)) throw error;
    const changed = 'That message has just changed. Try again.';
    return { ok: false, problem: 'messageId' in action ? changed : `${error.message}.` };
  }
}

export function setLocale({ world }: Room, userId: string, wanted: string): Outcome {
  const locale = LOCALES.find((known) => known === wanted);
  if (!locale) return { ok: false, problem: 'Discord has no such language.' };
  world.setLocale(userId, locale);
  return DONE;
}

function send(
  room: Room,
  userId: string,
  channel: Channel,
  action: ChatAction,
): Interaction | undefined {
  const { world, players, causes } = room;
  if (action.kind === 'type') {
    const options = Object.fromEntries(
      Object.entries(action.options).map(([name, value]) => [
        name,
        optionValue(world, userId, value),
      ]),
    );
    const sent = players.type(userId, channel.id, { ...action, options });
    if (!action.focused) causes.set(sent.id, { userId, command: action.name });
    return sent;
  }
  if (action.kind === 'useOn') {
    const sent = players.useOn(userId, channel.id, action);
    causes.set(sent.id, { userId, command: action.name, targetId: action.targetId });
    return sent;
  }
  const message = world
    .messagesSeenBy(userId, channel.id)
    .find(({ id }) => id === action.messageId);
  if (!message) throw new ClientRefusal('The message is gone');
  if (action.kind === 'press') {
    return players.press(userId, { message, customId: action.controlId, values: action.values });
  }
  if (message.ownerId === userId) deleteMessage(world, message);
  return undefined;
}

function optionValue(world: World, userId: string, value: Value | Upload): OptionValue {
  if (typeof value === 'object') {
    const { name, contentType, base64 } = value;
    return { name, contentType: contentType || undefined, bytes: Buffer.from(base64, 'base64') };
  }
  const named = Object.values(world.state.channels).find(({ id }) => id === value);
  if (named && !world.canSee(userId, named)) {
    throw new ClientRefusal(`${value} is not a channel of this server`);
  }
  return value;
}

function outcomeOf(world: World, sent: Interaction): Promise<Outcome> {
  return new Promise((resolve) => {
    const stop = world.onChange((change) => {
      if (change.kind !== 'interactionChanged' || change.interaction.id !== sent.id) return;
      stop();
      const { status, userId } = change.interaction;
      const { locale } = world.user(userId);
      const choices = change.interaction.choices.map((choice) => choiceView(choice, locale));
      resolve(
        status === 'missed'
          ? { ok: false, problem: `This interaction failed: ${world.bot.username} did not answer.` }
          : { ok: true, choices },
      );
    });
  });
}
