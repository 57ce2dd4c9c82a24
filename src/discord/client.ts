import { Client, GatewayIntentBits, Options } from 'discord.js';
import type { Shards } from '../store/shards.js';
import { makeRequest } from './transport.js';

export function createClient(apiUrl: string | undefined, { count, ids }: Shards): Client {
  // Every interaction brings its own user and message, so caching them would only grow.
  const onlyTheBot = {
    maxSize: 0,
    keepOverLimit: (member: { id: string; client: Client }) => member.id === member.client.user?.id,
  };
  return new Client({
    shardCount: count,
    shards: [...ids],
    intents: [GatewayIntentBits.Guilds],
    rest: { makeRequest, ...(apiUrl !== undefined && { api: apiUrl }) },
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMessageManager: 0,
      DMMessageManager: 0,
      UserManager: onlyTheBot,
      GuildMemberManager: onlyTheBot,
    }),
  });
}
