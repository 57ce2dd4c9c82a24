import { ComponentType } from 'discord.js';
import { FILE_SIZE_LIMIT } from './attachments.js';
import {
  type CommandLine,
  commandData,
  spell,
  type UserCommand,
  userCommandData,
} from './command-line.js';
import { ClientRefusal } from './errors.js';
import type { Gateway } from './gateway.js';
import { contextOf, integrationOwners } from './installs.js';
import { ANSWER_WINDOW, INTERACTION_TYPES, makeToken, saveInteraction } from './interactions.js';
import { DEFAULT_LOCALE } from './locales.js';
import type { Channel, Interaction, Message } from './model.js';
import { channelPayload, memberPayload, messagePayload, userPayload } from './payloads.js';
import { memberPermissions } from './permissions.js';
import type { World } from './world.js';

export interface Press {
  /** The message as the player last saw it, which may since have been edited or deleted. */
  readonly message: Message;
  readonly customId: string;
  /** What was picked, for a select. */
  readonly values?: readonly string[];
}

type Action = Pick<Interaction, 'kind' | 'summary' | 'userId' | 'channelId' | 'sourceId'>;

/** What people do in Discord's client. Each action reaches the bot as an interaction. */
export class Players {
  /** Asked of each interaction: whether the gateway delivers it a second time. */
  deliverTwice: () => boolean = () => false;

  constructor(
    private readonly world: World,
    private readonly gateway: Gateway,
  ) {}

  type(userId: string, channelId: string, line: CommandLine): Interaction {
    const data = commandData(this.world, userId, this.#opened(channelId), line);
    const kind = line.focused ? 'autocomplete' : 'command';
    const summary = `/${line.name} ${spell(line.options ?? {})}`;
    return this.#send({ kind, summary, userId, channelId, sourceId: null }, { data });
  }

  useOn(userId: string, channelId: string, command: UserCommand): Interaction {
    const data = userCommandData(this.world, userId, this.#opened(channelId), command);
    const summary = `${command.name} on ${command.targetId}`;
    return this.#send({ kind: 'command', summary, userId, channelId, sourceId: null }, { data });
  }

  press(userId: string, press: Press): Interaction {
    checkOffered(press);
    return this.pressUnchecked(userId, press);
  }

  /** As a modified client could: with a custom id or values that the message never offered. */
  pressUnchecked(userId: string, { message, customId, values }: Press): Interaction {
    if (message.ownerId && message.ownerId !== userId) {
      throw new ClientRefusal("That is someone else's ephemeral message");
    }
    const { id: sourceId, channelId } = message;
    const component_type = values ? ComponentType.StringSelect : ComponentType.Button;
    return this.#send(
      { kind: 'component', summary: `click ${customId}`, userId, channelId, sourceId },
      {
        data: { custom_id: customId, component_type, values },
        message: messagePayload(this.world, this.world.state.messages[sourceId] ?? message),
      },
    );
  }

  /** A command reopens an archived thread. */
  #opened(channelId: string): Channel {
    const channel = this.#usable(channelId);
    if (channel.archived && channel.locked) throw new ClientRefusal('The thread is closed');
    if (channel.archived) this.world.setThread(channelId, { archived: false });
    return channel;
  }

  #usable(channelId: string): Channel {
    const channel = this.world.state.channels[channelId];
    if (!channel) throw new ClientRefusal('The channel is gone');
    if (channel.kind === 'forum') throw new ClientRefusal('A forum takes posts, and no messages');
    if (!this.world.hasApp(channel.guildId) && !this.world.isForeign(channel))
      throw new ClientRefusal('The bot is not in this server');
    return channel;
  }

  #send(action: Action, details: object): Interaction {
    const { world } = this;
    const channel = this.#usable(action.channelId);
    const sender = senderPayload(world, action.userId, channel);
    const id = world.nextId();
    const interaction = saveInteraction(world, {
      ...action,
      id,
      token: makeToken(id),
      createdAt: world.clock.now(),
      status: 'waiting',
      originalId: null,
      answerId: null,
      choices: [],
      followUps: 0,
    });
    world.clock.after(ANSWER_WINDOW, () => {
      const latest = world.state.interactions[id];
      if (latest?.status === 'waiting') saveInteraction(world, { ...latest, status: 'missed' });
    });
    const event = {
      ...sender,
      ...details,
      id,
      token: interaction.token,
      type: INTERACTION_TYPES[action.kind],
      version: 1,
      application_id: world.bot.id,
      channel_id: channel.id,
      channel: channelPayload(world, channel),
      app_permissions: channel.botPermissions,
      attachment_size_limit: FILE_SIZE_LIMIT,
      authorizing_integration_owners: integrationOwners(world, action.userId, channel),
      context: contextOf(channel),
      entitlements: [],
      locale: world.user(action.userId).locale,
    };
    if (world.state.interactionsEndpointUrl) return interaction;
    const via = world.isForeign(channel) ? null : channel.guildId;
    this.gateway.dispatch(via, 'INTERACTION_CREATE', event);
    if (this.deliverTwice()) this.gateway.dispatch(via, 'INTERACTION_CREATE', event);
    return interaction;
  }
}

function senderPayload(world: World, userId: string, channel: Channel) {
  const user = userPayload(world.user(userId));
  if (!world.canSee(userId, channel))
    throw new ClientRefusal(`${user.username} is not in this channel`);

  const guild = world.state.guilds[channel.guildId ?? ''];
  const member = guild?.members[userId];
  if (!member) return { user };
  return {
    member: {
      ...memberPayload(member),
      user,
      permissions: String(memberPermissions(guild, member)),
    },
    guild_id: guild.id,
    guild_locale: DEFAULT_LOCALE,
  };
}

function checkOffered({ message, customId, values }: Press): void {
  const type = values ? ComponentType.StringSelect : ComponentType.Button;
  const control = message.components
    .flatMap((row) => row.components)
    .find((candidate) => candidate.type === type && candidate.custom_id === customId);
  if (!control) throw new ClientRefusal(`The message has no such control: ${customId}`);
  if (control.disabled) throw new ClientRefusal(`${customId} is disabled`);
  if (control.type !== ComponentType.StringSelect || !values) return;

  const picked = control.options.filter(({ value }) => values.includes(value)).length;
  const countFits = picked >= (control.min_values ?? 1) && picked <= (control.max_values ?? 1);
  if (picked !== values.length || !countFits) {
    throw new ClientRefusal(`${customId} does not take ${JSON.stringify(values)}`);
  }
}
