import { setTimeout as sleep } from 'node:timers/promises';
import { Client, GatewayIntentBits, Options, type WebSocketOptions } from 'discord.js';
import { RATE_LIMIT_OPTIONS } from '../discord/rest/rate-limits.js';
import { whenUnlocked } from '../store/sqlite/database.js';
import type { Store } from '../store/store.js';
import { restOptions } from './network.js';
import type { Settings } from './settings.js';

// Discord asks for 5 seconds between the logins of one bucket, as they arrive there.
const LOGIN_GAP_MS = 6000;

export function createClient(settings: Settings, store: Store): Client {
  const { count, ids } = store.shards;
  // Every interaction brings its own user and message, so caching them would only grow.
  const onlyTheBot = {
    maxSize: 0,
    keepOverLimit: (member: { id: string; client: Client }) => member.id === member.client.user?.id,
  };
  return new Client({
    shardCount: count,
    shards: [...ids],
    intents: [GatewayIntentBits.Guilds],
    rest: { ...restOptions(settings), ...RATE_LIMIT_OPTIONS },
    ws: ids.length < count ? sharedLogins(store) : {},
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMessageManager: 0,
      DMMessageManager: 0,
      UserManager: onlyTheBot,
      GuildMemberManager: onlyTheBot,
    }),
  });
}

/** discord.js spaces out only its own process's logins, so several take turns through the database. */
function sharedLogins(store: Store): WebSocketOptions {
  return {
    buildIdentifyThrottler: (manager) => ({
      async waitForIdentify(shard, signal) {
        const { session_start_limit: limit } = await manager.fetchGatewayInformation();
        const book = (): number =>
          store.processes.bookLogin(shard % limit.max_concurrency, Date.now(), LOGIN_GAP_MS);
        const wait = await whenUnlocked(() => store.transaction(book)).catch(() => LOGIN_GAP_MS);
        await sleep(wait, undefined, { signal });
      },
    }),
  };
}
