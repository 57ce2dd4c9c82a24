import type { UserContextMenuCommandInteraction } from 'discord.js';
import {
  type ChatInputCommandInteraction,
  InteractionResponseType,
  type MessageComponentInteraction,
  MessageFlags,
  RateLimitError,
  RESTJSONErrorCodes,
} from 'discord.js';
import { isByToken, isForcedPrivate } from '../inbound/reach.js';
import {
  type Api,
  flagsFor,
  TOKEN_LIFE_MS,
  type TokenAddress,
  type Visibility,
  type Webhook,
} from './api.js';
import { hasCode, isRefused } from './failures.js';
import { type Payload, textPayload } from './payload.js';

// Discord allows 3 seconds, of which the trips here and back take their share.
const DEFER_AFTER_MS = 1500;
const UPLOADED_BY_MS = 2000;

const UNEDITABLE = [
  RESTJSONErrorCodes.UnknownMessage,
  RESTJSONErrorCodes.InvalidActionOnArchivedThread,
  RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
];

export type Answerable =
  ChatInputCommandInteraction | UserContextMenuCommandInteraction | MessageComponentInteraction;

/** Acknowledges one interaction exactly once: with its answer, or with a deferral if that is late. */
export class Responder {
  /** The message whose control was used. */
  readonly clicked: { readonly id: string; readonly visibility: Visibility } | undefined;
  /** Absent too in a server that has not added the app. */
  readonly guildId: string | null;
  readonly channelId: string;
  readonly byToken: boolean;
  readonly forcedPrivate: boolean;
  readonly userId: string;
  /** Of the person's Discord. */
  readonly locale: string;
  readonly webhook: Webhook;
  /** Who will see the answer to a command. A deferral fixes it, so it is set as soon as known. */
  expected: Visibility = 'private';

  private readonly since = performance.now();
  private readonly timer: NodeJS.Timeout;
  private deferral: Promise<unknown> | undefined;
  private taken = false;
  /** A callback has failed without a refusal, so Discord may have taken it. */
  private unheard = false;
  /** A "thinking" message that a deferred command has left, still to be filled. */
  private placeholder: Visibility | undefined;

  constructor(
    private readonly api: Api,
    private readonly interaction: Answerable,
    now: number,
    /** How long answers are now waiting for their pictures. */
    lag = 0,
  ) {
    const { applicationId, token } = interaction;
    this.webhook = { applicationId, token, until: now + TOKEN_LIFE_MS };
    this.userId = interaction.user.id;
    this.locale = interaction.locale;
    this.channelId = interaction.channelId;
    this.byToken = isByToken(interaction);
    this.guildId = this.byToken ? null : interaction.guildId;
    this.forcedPrivate = isForcedPrivate(interaction);
    const message = interaction.isMessageComponent() ? interaction.message : undefined;
    this.clicked = message && {
      id: message.id,
      visibility: message.flags.has(MessageFlags.Ephemeral) ? 'private' : 'public',
    };
    // An answer that will be late anyway is deferred at once: so busy a process sends slowly too.
    this.timer = setTimeout(
      () => this.defer(this.clicked ? undefined : this.expected),
      lag > DEFER_AFTER_MS ? 0 : DEFER_AFTER_MS,
    );
  }

  /** Whether Discord has taken an answer or a deferral, so that the token works. */
  get acknowledged(): boolean {
    return this.taken;
  }

  /** Answers with a new message. */
  async post(payload: Payload, visibility: Visibility): Promise<TokenAddress> {
    await this.settle(payload, visibility);
    if (!this.taken) {
      const data = { ...payload.body, ...flagsFor(visibility) };
      const type = InteractionResponseType.ChannelMessageWithSource;
      const made = await this.acknowledge(type, data, payload);
      if (made) {
        this.placeholder = undefined;
        return this.original(made.messageId ?? (await this.api.edit(this.original(), payload)));
      }
    }

    const { placeholder } = this;
    if (placeholder === visibility) return this.original(await this.fill(payload));
    if (placeholder === undefined) return this.api.followUp(this.webhook, payload, visibility);

    // A follow-up would only fill the placeholder, for the wrong audience.
    await this.fill(textPayload({ text: '…' }));
    const address = await this.api.followUp(this.webhook, payload, visibility);
    await this.api.delete(this.original());
    return address;
  }

  /** Answers by changing the clicked message or, if that can no longer be done, with a new one. */
  async update(payload: Payload): Promise<TokenAddress> {
    await this.settle(payload);
    const address = this.original(this.clicked?.id);
    try {
      const type = InteractionResponseType.UpdateMessage;
      if (this.taken || !(await this.acknowledge(type, payload.body, payload)))
        await this.api.edit(address, payload);
      return address;
    } catch (error) {
      if (!hasCode(error, ...UNEDITABLE) && !(error instanceof RateLimitError)) throw error;
      return this.post(payload, this.clicked?.visibility ?? 'private');
    }
  }

  /** Acknowledges a click, and leaves its message as it is. */
  async dismiss(): Promise<void> {
    clearTimeout(this.timer);
    await (this.deferral ?? this.acknowledge(InteractionResponseType.DeferredMessageUpdate));
  }

  /** Defers first if the answer's pictures would take too long to go up. */
  private async settle({ files }: Payload, newMessage?: Visibility): Promise<void> {
    clearTimeout(this.timer);
    const left = UPLOADED_BY_MS - (performance.now() - this.since);
    if (!this.taken && !this.deferral && !this.api.uplink.carriesWithin(files, left))
      this.defer(newMessage);
    await this.deferral;
  }

  private async fill(payload: Payload): Promise<string> {
    const id = await this.api.edit(this.original(), payload);
    this.placeholder = undefined;
    return id;
  }

  private defer(newMessage: Visibility | undefined): void {
    this.placeholder = newMessage;
    const deferral = newMessage
      ? this.acknowledge(
          InteractionResponseType.DeferredChannelMessageWithSource,
          flagsFor(newMessage),
        )
      : this.acknowledge(InteractionResponseType.DeferredMessageUpdate);
    // If it fails, the answer itself tries to be the acknowledgement.
    this.deferral = deferral.catch(() => undefined);
  }

  /** Absent if what Discord took may be an earlier callback, and not this one. */
  private async acknowledge(
    type: InteractionResponseType,
    data?: object,
    payload?: Payload,
  ): Promise<{ readonly messageId?: string } | undefined> {
    try {
      const body = { type, data };
      const messageId = await this.api.acknowledge(this.interaction, body, payload?.files);
      this.taken = true;
      return { messageId };
    } catch (error) {
      this.unheard ||= !isRefused(error);
      if (!hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
      this.taken = true;
      // The library retries a callback whose reply was lost, although Discord had taken it.
      return this.unheard ? undefined : {};
    }
  }

  private original(messageId = ''): TokenAddress {
    return { messageId, original: true, ...this.webhook };
  }
}
