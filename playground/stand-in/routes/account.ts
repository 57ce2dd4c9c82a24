import type { Gateway } from '../gateway.js';
import { integrationTypes } from '../installs.js';
import { userPayload } from '../payloads.js';
import type { Call, Route } from './route.js';

function application({ world }: Call) {
  const { bot, state } = world;
  return {
    id: bot.id,
    name: bot.username,
    description: '',
    icon: null,
    flags: 0,
    bot_public: true,
    bot_require_code_grant: false,
    bot: userPayload(bot),
    integration_types_config: Object.fromEntries(integrationTypes(world).map((type) => [type, {}])),
    interactions_endpoint_url: state.interactionsEndpointUrl ?? null,
  };
}

export function accountRoutes(gateway: Gateway, shards: number): Route[] {
  const loginLimit = () => ({
    total: 1000,
    remaining: gateway.loginsLeft,
    reset_after: 86_400_000,
    max_concurrency: gateway.maxConcurrency,
  });
  return [
    {
      method: 'GET',
      path: '/gateway/bot',
      handle: () => ({ url: gateway.url, shards, session_start_limit: loginLimit() }),
    },
    { method: 'GET', path: '/users/@me', handle: ({ world }) => userPayload(world.bot) },
    { method: 'GET', path: '/applications/@me', handle: application },
    { method: 'GET', path: '/oauth2/applications/@me', handle: application },
  ];
}
