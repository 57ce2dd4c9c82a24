import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events, GatewayDispatchEvents } from 'discord.js';
import { isPassingFault, whenUnlocked } from '../../store/sqlite/database.js';
import type { MessageContext } from '../messages/context.js';

const RETRY_MS = 2000;

/** Keeps track of the servers that the bot is in, and closes the games of channels that are gone. */
export function watchPlaces(
  client: Client,
  { services: { store, sessions }, log, now }: MessageContext,
  onInvited: () => void,
): { isBusy(): boolean } {
  // In turn, so that a removal that waits for the lock cannot undo the invitation after it.
  let recorded = Promise.resolve();
  let unrecorded = 0;
  const record = (work: () => void): void => {
    unrecorded++;
    recorded = recorded.then(() => retry(work)).then(() => void unrecorded--);
  };
  // Discord says it only once, and a server that stays marked as gone has its data erased.
  const retry = (work: () => void): Promise<void> =>
    whenUnlocked(work).catch(async (err: unknown) => {
      log.warn({ err }, 'A change of place was not recorded');
      if (!isPassingFault(err)) return;
      await sleep(RETRY_MS, undefined, { ref: false });
      return retry(work);
    });

  const removed = (guildId: string): void => {
    store.guilds.markRemoved(guildId, now());
    sessions.pauseAllIn(guildId);
  };

  // Servers that removed the bot while it was away send no event; they are only missing.
  client.on(Events.ClientReady, ({ guilds }) =>
    record(() => {
      store.transaction(() => {
        for (const id of guilds.cache.keys()) store.guilds.markPresent(id);
      });
      for (const id of store.guilds.present()) if (!guilds.cache.has(id)) removed(id);
    }),
  );
  client.on(Events.GuildCreate, ({ id }) =>
    record(() => {
      store.guilds.markPresent(id);
      onInvited();
    }),
  );
  client.on(Events.GuildDelete, ({ id }) => record(() => removed(id)));

  // The raw events, since discord.js passes on only those for channels that it has cached.
  for (const event of [
    GatewayDispatchEvents.ChannelDelete,
    GatewayDispatchEvents.ThreadDelete,
  ] as const) {
    client.ws.on(event, ({ id }: { id: string }) =>
      record(() => {
        const session = sessions.openIn(id);
        if (session) sessions.close(session.id);
      }),
    );
  }
  return { isBusy: () => unrecorded > 0 };
}
