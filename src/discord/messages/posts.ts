import { createHash } from 'node:crypto';
import { RateLimitError } from 'discord.js';
import { MINUTE } from '../../engine/time.js';
import type { Post, PostKey } from '../../store/posts.js';
import { whenUnlocked } from '../../store/sqlite/database.js';
import type { PostWriters, Written } from '../command.js';
import type { Expiring } from '../expiring.js';
import { expiring, until } from '../expiring.js';
import type { Address } from '../rest/api.js';
import { endOf, TOKEN_LIFE_MS } from '../rest/api.js';
import { isRefused, wasTurnedAway } from '../rest/failures.js';
import type { Responder } from '../rest/responder.js';
import type { MessageContext } from './context.js';
import { digest, digestOfPictures } from './digests.js';
import { EditQueues } from './edit-queues.js';
import { show } from './show.js';

const AT_ONCE = { awaited: 8, routine: 1 };
const RETRY_MS = 15_000;
// Discord knows a nonce again for "a few minutes".
const NONCE_LIFE_MS = 3 * MINUTE;

/** Sends the posts that the database says are due, and keeps their messages as their writers have them. */
export class Posts {
  private readonly queues: EditQueues;
  private readonly shown: Expiring<{ readonly address: Address; text: string; pictures: string }>;
  private readonly underWay = new Set<string>();
  private stopped = false;

  constructor(
    private readonly context: MessageContext,
    private readonly writers: PostWriters,
  ) {
    this.queues = new EditQueues((err, post) => context.log.error({ err, post }, 'Post not made'));
    this.shown = expiring(TOKEN_LIFE_MS, context.now);
  }

  get busy(): boolean {
    return this.underWay.size > 0 || this.queues.busy;
  }

  get hasDue(): boolean {
    const { posts } = this.context.services.store;
    return [false, true].some((routine) => posts.due(this.context.now(), routine, 1).length > 0);
  }

  /** Routine ones go one at a time, so that a wave of them keeps nobody waiting. */
  sendDue(): void {
    const { api, services, now, log } = this.context;
    for (const routine of this.stopped ? [] : [false, true]) {
      for (const key of services.store.posts.due(
        now(),
        routine,
        AT_ONCE[routine ? 'routine' : 'awaited'],
      )) {
        const name = nameOf(key);
        if (this.underWay.has(name)) continue;
        this.underWay.add(name);
        const send = (): void =>
          void this.queues
            .run(name, () => this.showLatest(key))
            .finally(() => this.underWay.delete(name))
            .then(() => this.sendDue())
            .catch((err: unknown) => log.warn({ err, post: name }, 'Post not recorded'));
        api.pacer.whenFree(name, send, routine);
      }
    }
  }

  stop(): void {
    this.stopped = true;
  }

  async answer(responder: Responder, key: PostKey): Promise<void> {
    await this.queues.run(nameOf(key), async () => {
      const post = this.context.services.store.posts.find(key);
      const written = post && this.write(post);
      if (!post || !written) throw new Error(`There is no post ${nameOf(key)}`);
      const { channelId, clicked } = responder;
      const isNew = post.messageId === null && post.channelId === channelId;
      const isOwn = isNew || clicked?.id === post.messageId;
      const delivery = { t: written.t, channelId, urgency: 'clicker' } as const;
      const { address } = await show(this.context, written.screen, delivery, (payload) =>
        isOwn && !isNew
          ? responder.update(payload)
          : responder.post(payload, isNew ? 'public' : 'private'),
      );
      if (isOwn) await this.record(post, written, address);
    });
    this.sendDue();
  }

  private write(post: Post): Written | undefined {
    return this.writers[post.kind]?.(this.context.services, post);
  }

  private async showLatest(key: PostKey): Promise<void> {
    const { services, channels, log, now } = this.context;
    const { posts, guilds } = services.store;
    const post = posts.find(key);
    if (post === undefined) return;
    let written: Written | undefined;
    try {
      written = this.write(post);
      channels.noteServer(post);
      if (written && !guilds.hasRemovedBot(post.guildId) && (await this.deliver(post, written)))
        return;
    } catch (err) {
      log.warn({ err, post: nameOf(key) }, 'Post not sent');
      const mayPass = !isRefused(err) || err instanceof RateLimitError;
      if (mayPass) return whenUnlocked(() => posts.putOff(post, now() + RETRY_MS));
    }
    await whenUnlocked(() => written?.thread?.settle(null));
    // A card that stands can still say that its thread was refused.
    const isToldAgain = written?.thread && posts.find(key)?.messageId;
    if (!isToldAgain) await whenUnlocked(() => posts.remove(key));
  }

  /** False if there is no way to. */
  private async deliver(post: Post, written: Written): Promise<boolean> {
    const { api, services } = this.context;
    const address = await (post.messageId === null
      ? this.send(post, written)
      : this.edit(post, post.messageId, written));
    if (address === undefined) return false;
    await this.record(post, written, address);
    const { thread, isFinal, changesAt = null } = written;
    if (thread) {
      await api.startThread(
        { channelId: post.channelId, messageId: address.messageId },
        thread.name,
      );
      await whenUnlocked(() => thread.settle(address.messageId));
    }
    const { posts } = services.store;
    await whenUnlocked(() => (isFinal ? posts.remove(post) : posts.putOff(post, changesAt)));
    return true;
  }

  private async send(post: Post, { t, screen, thread }: Written): Promise<Address | undefined> {
    const { api, channels, services, now } = this.context;
    const { posts } = services.store;
    const { channelId, triedAt } = post;
    // Discord may have it already, and a lost post is better than a second one, unless a game hangs on it.
    if (triedAt !== null && now() - triedAt > NONCE_LIFE_MS && !thread) return undefined;
    if (!channels.may(channelId, 'SendMessages', 'SendMessagesInThreads')) return undefined;
    const nonce = createHash('sha1').update(nameOf(post)).digest('hex').slice(0, 24);
    const delivery = { t, channelId, urgency: 'panel', asBot: true } as const;
    const { address } = await show(this.context, screen, delivery, async (payload) => {
      await whenUnlocked(() => posts.setTried(post, triedAt ?? now()));
      return api.post(channelId, payload, nonce).catch(async (error: unknown) => {
        if (wasTurnedAway(error)) await whenUnlocked(() => posts.setTried(post, triedAt));
        throw error;
      });
    });
    return address;
  }

  private async edit(
    post: Post,
    messageId: string,
    { t, screen }: Written,
  ): Promise<Address | undefined> {
    const { api, channels } = this.context;
    const { channelId } = post;
    const before = this.shown.get(nameOf(post));
    const address = before?.address ?? { channelId, messageId };
    const asBot = 'channelId' in address;
    const samePictures = before?.pictures === digestOfPictures(screen);
    if (samePictures && before.text === digest([screen.text, screen.rows])) return address;
    if (asBot && !channels.may(channelId)) return undefined;
    // An edit that fails may still have been made.
    this.shown.delete(nameOf(post));
    await show(
      this.context,
      screen,
      { t, channelId, urgency: 'panel', asBot, samePictures },
      async (payload) => {
        await api.edit(address, payload);
        return address;
      },
    );
    return address;
  }

  private async record(post: Post, { screen }: Written, address: Address): Promise<void> {
    const { services, now } = this.context;
    const digests = {
      text: digest([screen.text, screen.rows]),
      pictures: digestOfPictures(screen),
    };
    this.shown.set(nameOf(post), { address, ...digests }, until(endOf(address), now()));
    if (post.messageId !== address.messageId)
      await whenUnlocked(() => services.store.posts.setMessage(post, address.messageId));
  }
}

function nameOf({ kind, subject }: PostKey): string {
  return `${kind} ${subject}`;
}
