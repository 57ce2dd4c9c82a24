import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  type MessageComponentInteraction,
  MessageFlags,
} from 'discord.js';
import { parseCustomId } from '../../screens/custom-id.js';
import { tooFast } from '../../screens/problems/faults.js';
import { UNKNOWN_COMMAND, UNKNOWN_CONTROL } from '../../screens/problems/refusals.js';
import type { Session } from '../../store/games/session.js';
import { owns } from '../../store/shards.js';
import { whenUnlocked } from '../../store/sqlite/unlocked.js';
import { type Click, type ClickHandlers, type Command, privately, type Reply } from '../command.js';
import { Expiring } from '../expiring.js';
import type { MessageContext } from '../messages/context.js';
import { Panels } from '../messages/panels.js';
import { Reminders } from '../messages/reminders.js';
import { show } from '../messages/show.js';
import { Tables } from '../messages/tables.js';
import { Responder } from '../rest/responder.js';
import { reportFailure } from './failures.js';
import { readCall, readRequest } from './requests.js';
import { PER_SECOND, Throttle } from './throttle.js';

const MOST_CHOICES = 25;
const REDELIVERY_MS = 2 * 60_000;

/** Takes every interaction to its handler, and the handler's reply back. */
export class Router {
  private readonly clicks: ReadonlyMap<string, (click: Click) => Reply>;
  private readonly tables: Tables;
  private readonly panels: Panels;
  private readonly reminders: Reminders;
  private readonly throttle: Throttle;
  private readonly seen: Expiring<true>;
  private readonly inHand = new Set<Promise<void>>();

  constructor(
    private readonly context: MessageContext,
    private readonly commands: readonly Command[],
    shared: ClickHandlers,
  ) {
    const handlers = [...commands.map(({ clicks = {} }) => clicks), shared];
    this.clicks = new Map(handlers.flatMap(Object.entries));
    this.tables = new Tables(context);
    this.panels = new Panels(context);
    this.reminders = new Reminders(context);
    this.throttle = new Throttle(context.now);
    this.seen = new Expiring(REDELIVERY_MS, context.now);
  }

  receive(interaction: Interaction): void {
    // A resumed gateway session can deliver an interaction again.
    if (this.seen.get(interaction.id)) return;
    this.seen.set(interaction.id, true);
    const work = this.route(interaction)
      .catch((err: unknown) => this.context.log.warn({ err }, 'Interaction not answered'))
      .finally(() => this.inHand.delete(work));
    this.inHand.add(work);
  }

  /** Brings every message of a game up to a change. */
  follow(session: Session, movedOn: boolean): void {
    this.panels.follow(session);
    const { shards } = this.context.services.store;
    if (session.channelId === null || !owns(shards, session.guildId)) return;
    this.tables.follow(session.id, !movedOn);
    this.reminders.follow(session);
  }

  /** For changes that were committed but never shown. */
  catchUp(evenIfStuck = true): void {
    for (const gameId of this.context.services.store.tableMessages.behind()) {
      if (!evenIfStuck && this.tables.retries.has(gameId)) continue;
      this.tables.follow(gameId);
      this.reminders.catchUp(gameId);
    }
  }

  /** Resolves once everything received has been answered and shown. */
  async drain(): Promise<void> {
    this.tables.retries.stop();
    await Promise.all(this.inHand);
    await Promise.all([this.tables.drain(), this.panels.drain(), this.reminders.drain()]);
  }

  private async route(interaction: Interaction): Promise<void> {
    if (interaction.isAutocomplete()) return this.suggest(interaction);
    if (!interaction.isChatInputCommand() && !interaction.isMessageComponent()) return;

    const { api, channels, pictures, now } = this.context;
    const responder = new Responder(api, interaction, now(), pictures.lagOf('clicker'));
    channels.notePermissions(interaction);
    let reply: Reply | undefined;
    try {
      reply = this.throttle.admits(interaction.user.id)
        ? await whenUnlocked(() =>
            interaction.isChatInputCommand() ? this.run(interaction) : this.click(interaction),
          )
        : privately(tooFast(PER_SECOND));
      await this.deliver(responder, reply);
    } catch (error) {
      await reportFailure(
        this.context,
        responder,
        error,
        reply === undefined ? 'handling' : 'showing',
      );
    }
    if (!responder.acknowledged) return;
    channels.noteWebhook(interaction.channelId, responder.webhook);
    this.tables.retries.retryIn(interaction.channelId);
  }

  private async suggest(interaction: AutocompleteInteraction): Promise<void> {
    const call = readCall(interaction, this.context.services);
    const option = interaction.options.getFocused(true).name;
    const choices = this.commandNamed(interaction.commandName)?.suggest?.(call, option) ?? [];
    await interaction.respond(choices.slice(0, MOST_CHOICES));
  }

  private run(interaction: ChatInputCommandInteraction): Reply {
    const command = this.commandNamed(interaction.commandName);
    return command?.run(readCall(interaction, this.context.services)) ?? privately(UNKNOWN_COMMAND);
  }

  private click(interaction: MessageComponentInteraction): Reply {
    const id = parseCustomId(interaction.customId);
    const handle = id && this.clicks.get(id.action);
    if (id === undefined || handle === undefined) return privately(UNKNOWN_CONTROL);
    const value = interaction.isStringSelectMenu() ? interaction.values[0] : undefined;
    const inPrivate = interaction.message.flags.has(MessageFlags.Ephemeral);
    const request = readRequest(interaction, this.context.services);
    return handle({ args: id.args, value, inPrivate, ...request });
  }

  private async deliver(responder: Responder, reply: Reply): Promise<void> {
    if (reply.kind === 'thought') {
      const screen = await this.context.thinker.think(reply.thought);
      return this.deliver(responder, { kind: reply.inPlace ? 'update' : 'private', screen });
    }
    if (reply.kind === 'panel') return this.panels.answer(responder, reply);
    responder.expected = reply.kind === 'private' ? 'private' : 'public';
    if (reply.kind === 'table') return this.tables.answer(responder, reply.gameId);
    const { channelId } = responder;
    await show(this.context, reply.screen, { channelId, urgency: 'clicker' }, (payload) =>
      reply.kind === 'update' ? responder.update(payload) : responder.post(payload, reply.kind),
    );
  }

  private commandNamed(name: string): Command | undefined {
    return this.commands.find(({ definition }) => definition.name === name);
  }
}
