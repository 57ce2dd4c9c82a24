import { type Client, Events, GatewayDispatchEvents } from 'discord.js';
import type { Outlet } from './outlet.js';
import { whenUnlocked } from './unlocked.js';

/** Keeps track of the servers that the bot is in, and closes the games of channels that are gone. */
export function watchPlaces(
  client: Client,
  { services: { store, sessions }, log, now }: Outlet,
  onInvited: () => void,
): void {
  const record = (work: () => void): void => {
    whenUnlocked(work).catch((err: unknown) =>
      log.warn({ err }, 'A change of place was not recorded'),
    );
  };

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
}
