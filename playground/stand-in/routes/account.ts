import { userPayload } from '../payloads.js';
import type { Call, Route } from './route.js';

function application({ world: { bot } }: Call) {
  return {
    id: bot.id,
    name: bot.username,
    description: '',
    icon: null,
    flags: 0,
    bot_public: true,
    bot_require_code_grant: false,
    bot: userPayload(bot),
  };
}

export function accountRoutes(gatewayUrl: string, shards: number): Route[] {
  const session_start_limit = {
    total: 1000,
    remaining: 1000,
    reset_after: 86_400_000,
    // At Discord's usual 1, discord.js would wait five seconds between shards.
    max_concurrency: 16,
  };
  return [
    {
      method: 'GET',
      path: '/gateway/bot',
      handle: () => ({ url: gatewayUrl, shards, session_start_limit }),
    },
    { method: 'GET', path: '/users/@me', handle: ({ world }) => userPayload(world.bot) },
    { method: 'GET', path: '/applications/@me', handle: application },
    { method: 'GET', path: '/oauth2/applications/@me', handle: application },
  ];
}
