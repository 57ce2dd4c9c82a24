import { randomBytes } from 'node:crypto';
import {
  type APIMessage,
  DiscordAPIError,
  InteractionResponseType,
  MessageFlags,
  REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  type RouteLike,
  Routes,
} from 'discord.js';
import type { Pacer } from './pacer.js';
import type { Payload, Upload } from './payload.js';

export type Visibility = 'private' | 'public';

/** An interaction that has been answered. */
export interface Webhook {
  readonly applicationId: string;
  readonly token: string;
  /** When the token is no longer to be used. */
  readonly until: number;
}

/** A message as reached through the token of the interaction that made or last updated it. */
export interface TokenAddress extends Webhook {
  readonly messageId: string;
  /** Whether the token calls this message `@original`; otherwise it is a follow-up. */
  readonly original: boolean;
}

export interface ChannelAddress {
  readonly channelId: string;
  readonly messageId: string;
}

export type Address = TokenAddress | ChannelAddress;

/** Discord gives 15 minutes; the last is left unused so that no edit arrives just too late. */
export const TOKEN_LIFE_MS = 14 * 60_000;

export function endOf(address: Address): number | undefined {
  return 'token' in address ? address.until : undefined;
}

export function flagsFor(visibility: Visibility): { flags?: MessageFlags.Ephemeral } {
  return visibility === 'private' ? { flags: MessageFlags.Ephemeral } : {};
}

/** Discord said no, so asking again soon is no use. Other failures may pass. */
export function isRefused(error: unknown): error is DiscordAPIError {
  return error instanceof DiscordAPIError;
}

export function hasCode(error: unknown, ...codes: readonly number[]): boolean {
  return isRefused(error) && codes.some((code) => code === error.code);
}

/**
 * Messages by id alone. discord.js's own message objects need cached channels, which DMs and
 * threads often lack, and do not outlive a restart.
 */
export class Api {
  private readonly byToken: REST;

  constructor(
    private readonly asBot: REST,
    readonly pacer: Pacer,
  ) {
    // Tokens are exempt from the global limit, which discord.js would hold them to. It also keeps
    // a handler for each one until the next sweep.
    this.byToken = new REST({
      api: asBot.options.api,
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      handlerSweepInterval: 5000,
    });
  }

  /** An interaction's first answer. Returns the id of the message that it made, if it made one. */
  async acknowledge(
    { id, token }: { readonly id: string; readonly token: string },
    body: { readonly type: InteractionResponseType; readonly data?: object },
    files: Upload[] = [],
  ): Promise<string | undefined> {
    const makesMessage = body.type === InteractionResponseType.ChannelMessageWithSource;
    const query = new URLSearchParams({ with_response: `${makesMessage}` });
    const result = (await this.byToken.post(Routes.interactionCallback(id, token), {
      auth: false,
      query,
      body,
      files,
    })) as RESTPostAPIInteractionCallbackWithResponseResult | undefined;
    return result?.resource?.message?.id;
  }

  async post(channelId: string, { body, files }: Payload): Promise<ChannelAddress> {
    // The library repeats a request whose answer was lost; the nonce keeps it to one message.
    const nonce = { nonce: randomBytes(12).toString('hex'), enforce_nonce: true };
    const message = await this.pacer.send(() =>
      this.asBot.post(Routes.channelMessages(channelId), { body: { ...body, ...nonce }, files }),
    );
    return { channelId, messageId: idOf(message) };
  }

  async followUp(
    webhook: Webhook,
    { body, files }: Payload,
    visibility: Visibility,
  ): Promise<TokenAddress> {
    const route = Routes.webhook(webhook.applicationId, webhook.token);
    const message = await this.byToken.post(route, {
      auth: false,
      body: { ...body, ...flagsFor(visibility) },
      files,
    });
    return { ...webhook, messageId: idOf(message), original: false };
  }

  /** Returns the message's id, which `@original` hides. */
  async edit(address: Address, { body, files }: Payload): Promise<string> {
    const message = await this.reach(address, (rest, auth) =>
      rest.patch(routeTo(address), { auth, body, files }),
    );
    return idOf(message);
  }

  async delete(address: Address): Promise<void> {
    await this.reach(address, (rest, auth) => rest.delete(routeTo(address), { auth }));
  }

  close(): void {
    this.byToken.clearHandlerSweeper();
    this.byToken.clearHashSweeper();
  }

  private reach(
    address: Address,
    request: (rest: REST, auth: boolean) => Promise<unknown>,
  ): Promise<unknown> {
    return 'token' in address
      ? request(this.byToken, false)
      : this.pacer.send(() => request(this.asBot, true));
  }
}

function routeTo(address: Address): RouteLike {
  if (!('token' in address)) return Routes.channelMessage(address.channelId, address.messageId);
  const { applicationId, token, original, messageId } = address;
  return Routes.webhookMessage(applicationId, token, original ? '@original' : messageId);
}

function idOf(message: unknown): string {
  return (message as APIMessage).id;
}
