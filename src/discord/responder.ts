import {
  type ChatInputCommandInteraction,
  InteractionResponseType,
  type MessageComponentInteraction,
  MessageFlags,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import { type Api, flagsFor, hasCode, type TokenAddress, type Visibility } from './api.js';
import { type Payload, textPayload } from './payload.js';

// Discord allows 3 seconds, of which the trip there and an upload take their share.
const DEFER_AFTER_MS = 1500;

type CallbackResult = RESTPostAPIInteractionCallbackWithResponseResult | undefined;

/** Acknowledges one interaction exactly once: with its answer, or with a deferral if that is late. */
export class Responder {
  /** The message whose control was used. */
  readonly clicked: { readonly id: string; readonly visibility: Visibility } | undefined;
  /** Who will see the answer to a command. A deferral fixes it, so it is set as soon as known. */
  expected: Visibility = 'private';

  private readonly timer: NodeJS.Timeout;
  private acknowledged: Promise<unknown> | undefined;
  /** A "thinking" message that a deferred command has left, still to be filled. */
  private placeholder: Visibility | undefined;

  constructor(
    private readonly api: Api,
    private readonly interaction: ChatInputCommandInteraction | MessageComponentInteraction,
  ) {
    const message = interaction.isMessageComponent() ? interaction.message : undefined;
    this.clicked = message && {
      id: message.id,
      visibility: message.flags.has(MessageFlags.Ephemeral) ? 'private' : 'public',
    };
    this.timer = setTimeout(() => this.defer(), DEFER_AFTER_MS);
  }

  /** Answers with a new message. */
  async post(payload: Payload, visibility: Visibility): Promise<TokenAddress> {
    if (this.acknowledged === undefined) {
      const data = { ...payload.body, ...flagsFor(visibility) };
      const type = InteractionResponseType.ChannelMessageWithSource;
      const id = (await this.acknowledge(type, data, payload))?.resource?.message?.id;
      return this.original(id ?? (await this.api.edit(this.original(), payload)));
    }

    await this.acknowledged;
    const { placeholder } = this;
    this.placeholder = undefined;
    if (placeholder === visibility)
      return this.original(await this.api.edit(this.original(), payload));
    if (placeholder === undefined) return this.api.followUp(this.interaction, payload, visibility);

    // A follow-up would only fill the placeholder, for the wrong audience.
    await this.api.edit(this.original(), textPayload({ text: '…' }));
    const address = await this.api.followUp(this.interaction, payload, visibility);
    await this.api.delete(this.original());
    return address;
  }

  /** Answers by changing the clicked message. */
  async update(payload: Payload): Promise<TokenAddress> {
    const address = this.original(this.clicked?.id);
    if (this.acknowledged === undefined) {
      await this.acknowledge(InteractionResponseType.UpdateMessage, payload.body, payload);
    } else {
      await this.acknowledged;
      await this.api.edit(address, payload);
    }
    return address;
  }

  private defer(): void {
    if (this.clicked === undefined) this.placeholder = this.expected;
    const deferral = this.clicked
      ? this.acknowledge(InteractionResponseType.DeferredMessageUpdate)
      : this.acknowledge(
          InteractionResponseType.DeferredChannelMessageWithSource,
          flagsFor(this.expected),
        );
    // The answer that follows awaits it too, and reports its failure.
    deferral.catch(() => undefined);
  }

  private acknowledge(
    type: InteractionResponseType,
    data?: object,
    payload?: Payload,
  ): Promise<CallbackResult> {
    clearTimeout(this.timer);
    const { id, token } = this.interaction;
    const wantsMessage = type === InteractionResponseType.ChannelMessageWithSource;
    const sent = this.api.rest
      .post(Routes.interactionCallback(id, token), {
        auth: false,
        body: { type, data },
        files: payload?.files,
        query: new URLSearchParams({ with_response: `${wantsMessage}` }),
      })
      .then(
        (result) => result as CallbackResult,
        (error: unknown) => {
          // The library retries a callback whose reply was lost, although Discord had taken it.
          if (hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged))
            return undefined;
          throw error;
        },
      );
    this.acknowledged = sent;
    return sent;
  }

  private original(messageId = ''): TokenAddress {
    const { applicationId, token } = this.interaction;
    return { applicationId, token, messageId, original: true };
  }
}
