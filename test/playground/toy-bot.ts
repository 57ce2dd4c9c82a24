import { once } from 'node:events';
import {
  type APIActionRowComponent,
  type APIButtonComponent,
  ApplicationCommandType,
  ButtonStyle,
  ChannelType,
  type ChatInputCommandInteraction,
  Client,
  type ClientOptions,
  ComponentType,
  GatewayIntentBits,
  type Interaction,
  InteractionContextType,
  type MessageComponentInteraction,
  PermissionFlagsBits,
  type RESTPutAPIApplicationCommandsJSONBody,
  Routes,
  SlashCommandBuilder,
} from 'discord.js';
import { onTestFinished } from 'vitest';
import type { StandInOptions } from '../../playground/stand-in/server.js';
import {
  openDiscord,
  type Player,
  type SeenMessage,
  type TestDiscord,
} from '../support/discord.js';
import type { Options } from '../support/player.js';

export const COMMANDS = [
  new SlashCommandBuilder().setName('ping').setDescription('Ping'),
  new SlashCommandBuilder()
    .setName('admin')
    .setDescription('For moderators, in servers')
    .setContexts(InteractionContextType.Guild)
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageMessages),
  new SlashCommandBuilder()
    .setName('pig')
    .setDescription('Pig')
    .addSubcommand((roll) =>
      roll
        .setName('roll')
        .setDescription('Roll')
        .addStringOption((o) =>
          o.setName('die').setDescription('Die').setRequired(true).setAutocomplete(true),
        )
        .addIntegerOption((o) => o.setName('times').setDescription('Times').setMaxValue(3))
        .addStringOption((o) =>
          o.setName('pace').setDescription('Pace').addChoices({ name: 'Slow', value: 'slow' }),
        )
        .addBooleanOption((o) => o.setName('bank').setDescription('Bank'))
        .addUserOption((o) => o.setName('rival').setDescription('Rival')),
    ),
].map((command) => command.toJSON());

const ANYWHERE = { integration_types: [0, 1], contexts: [0, 1, 2] };

/** These need user installs. */
export const PLACE_COMMANDS: RESTPutAPIApplicationCommandsJSONBody = [
  { ...ANYWHERE, name: 'ping', description: 'Ping' },
  { ...ANYWHERE, type: ApplicationCommandType.User, name: 'Wave at' },
  new SlashCommandBuilder()
    .setName('send')
    .setDescription('Send')
    .setContexts(InteractionContextType.Guild)
    .addChannelOption((o) =>
      o.setName('to').setDescription('To').addChannelTypes(ChannelType.GuildText),
    )
    .addAttachmentOption((o) => o.setName('file').setDescription('File'))
    .toJSON(),
];

export const row = (...ids: string[]): APIActionRowComponent<APIButtonComponent> => ({
  type: ComponentType.ActionRow,
  components: ids.map((id) => ({
    type: ComponentType.Button,
    style: ButtonStyle.Primary,
    label: id.slice(0, 80),
    custom_id: id,
  })),
});

export const file = (name: string, text = name) => ({ name, attachment: Buffer.from(text) });

export function makeClient(discord: TestDiscord, options: Partial<ClientOptions> = {}): Client {
  const rest = { api: discord.apiUrl };
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest, ...options });
  onTestFinished(() => client.destroy());
  return client;
}

export async function logIn(discord: TestDiscord, options?: Partial<ClientOptions>) {
  const client = makeClient(discord, options);
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
  await client.rest.put(Routes.applicationCommands(discord.standIn.world.bot.id), {
    body: COMMANDS,
  });
  return client;
}

/** Closes when the test ends, after its clients, and fails the test for any fault. */
export async function openForTest(options?: StandInOptions): Promise<TestDiscord> {
  const discord = await openDiscord(options);
  onTestFinished(() => discord.close());
  return discord;
}

/** A client with no handlers: each test takes an interaction and answers it as it likes. */
export async function openToyBot() {
  const discord = await openForTest();
  const channel = discord.addChannel();
  const ann = channel.addPlayer('Ann');
  const bob = channel.addPlayer('Bob');
  const client = await logIn(discord);

  async function receive<I extends Interaction | MessageComponentInteraction, A>(
    answer: Promise<A>,
  ) {
    // Not every test awaits the answer, and close() reports a missing one anyway.
    answer.catch(() => {});
    const [interaction] = await once(client, 'interactionCreate');
    return { interaction: interaction as I, answer };
  }

  return {
    discord,
    channel,
    ann,
    bob,
    client,
    receive,
    command: (player: Player, name = 'ping', options?: Options) =>
      receive<ChatInputCommandInteraction, SeenMessage>(player.command(name, options)),
    click: (player: Player, message: SeenMessage, label: string) =>
      receive<MessageComponentInteraction, SeenMessage>(player.click(message, label)),
    post: async (body: object, files: ReturnType<typeof file>[] = [], channelId = channel.id) => {
      const raw = files.map(({ name, attachment }) => ({ name, data: attachment }));
      await client.rest.post(Routes.channelMessages(channelId), { body, files: raw });
      return channel.messages().at(-1) as SeenMessage;
    },
    violations: () => discord.standIn.world.state.violations.map(({ kind }) => kind),
  };
}
