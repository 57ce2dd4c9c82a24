import { randomBytes } from 'node:crypto';
import {
  type APIMessage,
  DiscordAPIError,
  MessageFlags,
  type REST,
  type RouteLike,
  Routes,
} from 'discord.js';
import type { Payload } from './payload.js';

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
  constructor(readonly rest: REST) {}

  async post(channelId: string, { body, files }: Payload): Promise<ChannelAddress> {
    // The library repeats a request whose answer was lost; the nonce keeps it to one message.
    const nonce = { nonce: randomBytes(12).toString('hex'), enforce_nonce: true };
    const request = { files, body: { ...body, ...nonce } };
    const messageId = idOf(await this.rest.post(Routes.channelMessages(channelId), request));
    return { channelId, messageId };
  }

  async followUp(
    webhook: Webhook,
    { body, files }: Payload,
    visibility: Visibility,
  ): Promise<TokenAddress> {
    const { applicationId, token } = webhook;
    const request = { auth: false, files, body: { ...body, ...flagsFor(visibility) } };
    const messageId = idOf(await this.rest.post(Routes.webhook(applicationId, token), request));
    return { ...webhook, messageId, original: false };
  }

  /** Returns the message's id, which `@original` hides. */
  async edit(address: Address, payload: Payload): Promise<string> {
    return idOf(
      await this.rest.patch(routeTo(address), { ...payload, auth: !('token' in address) }),
    );
  }

  async delete(address: Address): Promise<void> {
    await this.rest.delete(routeTo(address), { auth: !('token' in address) });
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
