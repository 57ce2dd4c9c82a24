import { randomBytes } from 'node:crypto';
import {
  type APIMessage,
  InteractionResponseType,
  MessageFlags,
  REST,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  type RouteLike,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import { download } from './download.js';
import { hasCode, isRefused, UnheardFollowUp, wasTurnedAway } from './failures.js';
import type { Pacer } from './pacer.js';
import type { Payload, Upload } from './payload.js';
import { waitBriefly } from './rate-limits.js';
import { Uplink } from './uplink.js';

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

/**
 * Messages by id alone. discord.js's own message objects need cached channels, which DMs and
 * threads often lack, and do not outlive a restart.
 */
export class Api {
  readonly uplink = new Uplink();
  private readonly byToken: REST;
  private readonly byTokenOnce: REST;

  constructor(
    private readonly asBot: REST,
    readonly pacer: Pacer,
  ) {
    // discord.js keeps a handler for each token until the next sweep.
    const options = { ...asBot.options, handlerSweepInterval: 5000 };
    this.byToken = new REST(options);
    this.byTokenOnce = new REST({ ...options, retries: 0 });
  }

  /** An interaction's first answer. Returns the id of the message that it made, if it made one. */
  async acknowledge(
    { id, token }: { readonly id: string; readonly token: string },
    body: { readonly type: InteractionResponseType; readonly data?: object },
    files: Upload[] = [],
  ): Promise<string | undefined> {
    const makesMessage = body.type === InteractionResponseType.ChannelMessageWithSource;
    const query = new URLSearchParams({ with_response: `${makesMessage}` });
    const result = (await this.send(files, () =>
      this.byToken.post(Routes.interactionCallback(id, token), { auth: false, query, body, files }),
    )) as RESTPostAPIInteractionCallbackWithResponseResult | undefined;
    return result?.resource?.message?.id;
  }

  /** For a few minutes, a request with the same `key` of up to 25 characters makes no second message. */
  async post(
    channelId: string,
    { body, files }: Payload,
    key = randomBytes(12).toString('hex'),
  ): Promise<ChannelAddress> {
    // The library repeats a request whose answer was lost.
    const nonce = { nonce: key, enforce_nonce: true };
    const message = await this.sendAsBot(files, () =>
      this.asBot.post(Routes.channelMessages(channelId), { body: { ...body, ...nonce }, files }),
    );
    return { channelId, messageId: idOf(message) };
  }

  /** The thread has its message's id. */
  async startThread({ channelId, messageId }: ChannelAddress, name: string): Promise<void> {
    const body = { name, auto_archive_duration: ThreadAutoArchiveDuration.ThreeDays };
    try {
      await this.sendAsBot([], () =>
        this.asBot.post(Routes.threads(channelId, messageId), { body }),
      );
    } catch (error) {
      if (!hasCode(error, RESTJSONErrorCodes.ThreadAlreadyCreatedForMessage)) throw error;
    }
  }

  /** Repeated only where Discord has surely not posted it. */
  async followUp(
    webhook: Webhook,
    { body, files }: Payload,
    visibility: Visibility,
  ): Promise<TokenAddress> {
    const route = Routes.webhook(webhook.applicationId, webhook.token);
    const request = { auth: false, body: { ...body, ...flagsFor(visibility) }, files };
    for (let retries = this.byToken.options.retries; ; retries--) {
      try {
        const message = await this.send(files, () => this.byTokenOnce.post(route, request));
        return { ...webhook, messageId: idOf(message), original: false };
      } catch (error) {
        if (!wasTurnedAway(error)) throw new UnheardFollowUp(`${error}`);
        if (isRefused(error) || retries === 0) throw error;
      }
    }
  }

  /** Returns the message's id, which `@original` hides. */
  async edit(address: Address, { body, files }: Payload): Promise<string> {
    const message = await this.reach(address, files, (rest, auth) =>
      rest.patch(routeTo(address), { auth, body, files }),
    );
    return idOf(message);
  }

  async delete(address: Address): Promise<void> {
    await this.reach(address, [], (rest, auth) => rest.delete(routeTo(address), { auth }));
  }

  download(url: string, mostBytes: number): Promise<Buffer> {
    return download(this.asBot, url, mostBytes);
  }

  close(): void {
    for (const rest of [this.byToken, this.byTokenOnce]) {
      rest.clearHandlerSweeper();
      rest.clearHashSweeper();
    }
  }

  private reach(
    address: Address,
    files: readonly Upload[],
    request: (rest: REST, auth: boolean) => Promise<unknown>,
  ): Promise<unknown> {
    return 'token' in address
      ? this.send(files, () => request(this.byToken, false))
      : this.sendAsBot(files, () => request(this.asBot, true));
  }

  private send(files: readonly Upload[], request: () => Promise<unknown>): Promise<unknown> {
    return waitBriefly(() => this.uplink.carry(files, request));
  }

  private sendAsBot(files: readonly Upload[], request: () => Promise<unknown>): Promise<unknown> {
    return waitBriefly(() => this.pacer.send(() => this.uplink.carry(files, request)));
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
