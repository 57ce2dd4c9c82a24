import http from 'node:http';
import https from 'node:https';
import type { RESTOptions } from 'discord.js';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { Agent, Pool, ProxyAgent } from 'undici';
import { MINUTE } from '../engine/time.js';
import type { Settings } from './settings.js';

// undici would close a connection after 4 idle seconds, and the next tap would wait for a new one.
const KEEP_ALIVE = { keepAliveTimeout: 5 * MINUTE };

/** How every REST client reaches Discord. */
export function restOptions({ apiUrl, proxyFor }: Settings): Partial<RESTOptions> {
  const agent = new Agent({
    ...KEEP_ALIVE,
    factory(origin, options) {
      const uri = proxyFor?.(`${origin}`);
      return uri ? new ProxyAgent({ ...KEEP_ALIVE, uri }) : new Pool(origin, options);
    },
  });
  return { agent, ...(apiUrl && { api: apiUrl }) };
}

/**
 * discord.js takes no agent for the gateway, and its WebSockets pass by Node's global one. So they
 * are given theirs where they make their request, for the whole process.
 */
export function proxyWebSockets({ proxyFor }: Settings): void {
  if (proxyFor === undefined) return;
  for (const [scheme, module] of Object.entries({ http, https })) {
    const { request } = module;
    const proxied = (...args: [http.RequestOptions]): http.ClientRequest => {
      const [options] = args;
      const isSocket = 'Upgrade' in (options.headers ?? {});
      const proxy = isSocket && proxyFor(`${scheme}://${options.host}:${options.port}`);
      return proxy ? request({ ...options, agent: new HttpsProxyAgent(proxy) }) : request(...args);
    };
    Object.assign(module, { request: proxied });
  }
}
