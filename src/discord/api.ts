import {
  type APIMessage,
  DiscordAPIError,
  MessageFlags,
  type REST,
  type RESTJSONErrorCodes,
  type RouteLike,
  Routes,
} from 'discord.js';
import type { Payload } from './payload.js';

export type Visibility = 'private' | 'public';

/** A message as reached through the token of the interaction that made or last updated it. */
export interface TokenAddress {
  readonly applicationId: string;
  readonly token: string;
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

export function flagsFor(visibility: Visibility): { flags?: MessageFlags.Ephemeral } {
  return visibility === 'private' ? { flags: MessageFlags.Ephemeral } : {};
}

export function hasCode(error: unknown, ...codes: readonly RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}

/**
 * Messages by id alone. discord.js's own message objects need cached channels, which DMs and
 * threads often lack, and do not outlive a restart.
 */
export class Api {
  constructor(readonly rest: REST) {}

  async post(channelId: string, payload: Payload): Promise<string> {
    return idOf(await this.rest.post(Routes.channelMessages(channelId), payload));
  }

  async followUp(
    { applicationId, token }: Pick<TokenAddress, 'applicationId' | 'token'>,
    { body, files }: Payload,
    visibility: Visibility,
  ): Promise<TokenAddress> {
    const request = { auth: false, files, body: { ...body, ...flagsFor(visibility) } };
    const messageId = idOf(await this.rest.post(Routes.webhook(applicationId, token), request));
    return { applicationId, token, messageId, original: false };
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
