import { type AutocompleteInteraction, type Interaction, MessageFlags } from 'discord.js';
import { parseCustomId } from '../../screens/custom-id.js';
import { circleOf } from '../../standings/periods.js';
import { isStorageFault, whenUnlocked } from '../../store/sqlite/database.js';
import { privately, type Reply, type Request } from '../command.js';
import { type Expiring, expiring } from '../expiring.js';
import { restoreId } from '../long-ids.js';
import type { MessageContext } from '../messages/context.js';
import type { Messages } from '../messages/messages.js';
import type { Answerable } from '../rest/responder.js';
import { Responder } from '../rest/responder.js';
import { DoubleTaps } from './double-taps.js';
import { reportFailure } from './failures.js';
import type { Handlers } from './handlers.js';
import { readCall, readRequest } from './requests.js';
import { PER_SECOND, Throttle } from './throttle.js';

const REDELIVERY_MS = 2 * 60_000;

/** Takes every interaction to its handler, and the handler's reply back. */
export class Router {
  private readonly throttle: Throttle;
  private readonly doubleTaps: DoubleTaps;
  private readonly seen: Expiring<true>;
  private inHand = 0;

  constructor(
    private readonly context: MessageContext,
    private readonly handlers: Handlers,
    private readonly messages: Messages,
  ) {
    this.throttle = new Throttle(context.now);
    this.doubleTaps = new DoubleTaps(context.now);
    this.seen = expiring(REDELIVERY_MS, context.now);
  }

  get busy(): boolean {
    return this.inHand > 0;
  }

  async receive(interaction: Interaction): Promise<void> {
    // A resumed gateway session can deliver an interaction again.
    if (this.seen.has(interaction.id)) return;
    this.seen.set(interaction.id, true);
    this.inHand++;
    try {
      if (interaction.isAutocomplete()) await this.suggest(interaction);
      if (
        interaction.isChatInputCommand() ||
        interaction.isUserContextMenuCommand() ||
        interaction.isMessageComponent()
      )
        await this.answer(interaction);
    } catch (err) {
      this.context.log.warn({ err }, 'Interaction not answered');
    }
    this.inHand--;
  }

  private async answer(interaction: Answerable): Promise<void> {
    const { api, pictures, now } = this.context;
    const responder = new Responder(api, interaction, now(), pictures.lagOf('clicker'));
    let reply: Reply | undefined;
    try {
      reply = this.turnAway(interaction) ?? (await whenUnlocked(() => this.handle(interaction)));
      await this.messages.answer(responder, reply);
    } catch (error) {
      await reportFailure(this.context, responder, error, reply ? 'showing' : 'handling');
    }
    if (responder.acknowledged) this.messages.noteAnswered(responder);
  }

  private turnAway(interaction: Answerable): Reply | undefined {
    const { id: userId } = interaction.user;
    if (!this.throttle.admits(userId)) {
      const t = this.context.services.languages.forPerson({ userId, locale: interaction.locale });
      return privately(t('refusal-too-fast', { count: PER_SECOND }));
    }
    const isPress =
      interaction.isButton() && parseCustomId(interaction.customId)?.action === 'press';
    return isPress &&
      this.doubleTaps.isSecond(userId, interaction.message.id, interaction.createdTimestamp)
      ? { kind: 'nothing' }
      : undefined;
  }

  private async suggest(interaction: AutocompleteInteraction): Promise<void> {
    const call = readCall(interaction, this.context.services);
    const option = interaction.options.getFocused(true).name;
    await interaction.respond(this.handlers.suggest(interaction.commandName, call, option));
  }

  private handle(interaction: Answerable): Reply {
    const { services } = this.context;
    const request = readRequest(interaction, services);
    noteName(request);
    if (!interaction.isMessageComponent())
      return this.handlers.run(interaction.commandName, readCall(interaction, services));
    const id = parseCustomId(restoreId(services.store, interaction.customId));
    return this.handlers.click(id?.action, {
      ...request,
      args: id?.args ?? [],
      value: interaction.isStringSelectMenu()
        ? restoreId(services.store, interaction.values[0] ?? '')
        : undefined,
      messageId: interaction.message.id,
      inPrivate: interaction.message.flags.has(MessageFlags.Ephemeral),
    });
  }
}

/** A name that cannot be saved just now must not stop a command that saves nothing else. */
function noteName({ store, place, actor: { userId, name } }: Request): void {
  try {
    store.names.note(circleOf(place.guildId, userId), userId, name);
  } catch (error) {
    if (!isStorageFault(error)) throw error;
  }
}
