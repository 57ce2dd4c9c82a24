import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIInteraction,
  ApplicationIntegrationType,
  type Client,
  Events,
  GatewayDispatchEvents,
} from 'discord.js';
import { isPassingFault, whenUnlocked } from '../../store/sqlite/database.js';
import type { MessageContext } from '../messages/context.js';

const RETRY_MS = 2000;

/** Keeps track of the servers that the bot is in, and closes the games of channels that are gone. */
export function watchPlaces(
  client: Client,
  { services: { store, sessions }, channels, log, now }: MessageContext,
  onInvited: (guildId: string) => void,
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
      onInvited(id);
    }),
  );
  client.on(Events.GuildDelete, ({ id }) => record(() => removed(id)));

  // The raw events, since discord.js passes on only the channels that it has cached.
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction: APIInteraction) => {
    const { guild_id: guildId, channel } = interaction;
    const isOwnInstall = !(
      ApplicationIntegrationType.GuildInstall in interaction.authorizing_integration_owners
    );
    if (guildId === undefined || channel === undefined || isOwnInstall) return;
    channels.notePermissions(guildId, channel, interaction.app_permissions);
    const parentId = 'thread_metadata' in channel ? channel.parent_id : undefined;
    // Queued, and so after the handler, which may open the game.
    if (parentId) record(() => store.threads.noteParent(channel.id, parentId));
    if (channels.hasBotUser(guildId)) return;
    record(() => {
      if (store.guilds.isPresent(guildId) || channels.hasBotUser(guildId)) return;
      store.guilds.markPresent(guildId, false);
      onInvited(guildId);
    });
  });
  for (const event of [
    GatewayDispatchEvents.ChannelDelete,
    GatewayDispatchEvents.ThreadDelete,
  ] as const) {
    client.ws.on(event, ({ id }: { id: string }) => {
      // Its threads go with it, unannounced. Those of earlier releases' games are only in the cache.
      const gone = client.channels.cache.filter((one) => one.isThread() && one.parentId === id);
      record(() => {
        const games = [id, ...gone.keys()].flatMap((one) => store.games.idOpenIn(one) ?? []);
        for (const gameId of [...games, ...store.threads.gamesOpenUnder(id)])
          sessions.close(gameId);
        store.tournaments.cancelIn(id);
      });
    });
  }
  return { isBusy: () => unrecorded > 0 };
}
