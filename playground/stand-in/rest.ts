import type { IncomingMessage, ServerResponse } from 'node:http';
import { ApiError } from './errors.js';
import { Faults } from './faults.js';
import { RateLimited, RateLimits } from './rate-limits.js';
import { decodeBody } from './request-body.js';
import type { Route } from './routes/route.js';
import type { SlowUplink } from './uplink.js';
import type { World } from './world.js';

export const API_PREFIX = '/api/v10';

export interface RestRequest {
  readonly method: Route['method'];
  /** The route's path with its `{names}` unfilled, so it never holds a token. */
  readonly route: string;
  readonly body: unknown;
}

/** Sees each request before it is carried out. It may delay it, or refuse it with an ApiError. */
export type Interceptor = (request: RestRequest) => void | Promise<void>;

function paramsOf(route: Route, path: string): Map<string, string> | undefined {
  const wanted = route.path.split('/');
  const given = path.replaceAll('%40', '@').split('/');
  if (wanted.length !== given.length) return undefined;
  const params = new Map<string, string>();
  for (const [index, part] of wanted.entries()) {
    if (part.startsWith('{')) params.set(part.slice(1, -1), given[index] ?? '');
    else if (part !== given[index]) return undefined;
  }
  return params;
}

export class Rest {
  readonly faults = new Faults();
  uplink: SlowUplink | undefined;
  readonly #limits: RateLimits;
  readonly #interceptors = new Set<Interceptor>();

  constructor(
    private readonly world: World,
    private readonly token: string,
    private readonly routes: readonly Route[],
  ) {
    this.#limits = new RateLimits(world.clock);
  }

  /** Returns the way to stop intercepting. */
  intercept(interceptor: Interceptor): () => void {
    this.#interceptors.add(interceptor);
    return () => this.#interceptors.delete(interceptor);
  }

  async serve(url: URL, request: IncomingMessage, response: ServerResponse): Promise<void> {
    // A sender that dies halfway through its upload has asked for nothing.
    const bytes = await request.toArray().then(Buffer.concat, () => undefined);
    if (!bytes || (this.uplink && !(await this.uplink.carry(bytes.length, request.socket)))) return;

    const path = url.pathname.slice(API_PREFIX.length);
    const route = this.routes.find((r) => r.method === request.method && paramsOf(r, path));
    const params = route && paramsOf(route, path);
    const param = (name: string) => params?.get(name) ?? '';
    try {
      if (!route) throw new ApiError(404, 0, '404: Not Found', 'unknownRoute');
      this.#authorize(route, request);
      this.#limits.count(route, param, response);
      const { world } = this;
      const { body, uploads } = decodeBody(world, bytes, request.headers['content-type']);
      for (const intercept of this.#interceptors) {
        await intercept({ method: route.method, route: route.path, body });
      }
      const call = { world, param, query: url.searchParams, body, uploads };
      const result = await this.faults.carryOut(route, call);
      if (result) sendJson(response, 200, result);
      else response.writeHead(204).end();
    } catch (thrown) {
      const error =
        thrown instanceof ApiError ? thrown : new ApiError(500, 0, `${thrown}`, 'standInFailure');
      const mistimed = error.violation === 'lateAnswer' || error.violation === 'secondAnswer';
      if (error.violation && !(mistimed && this.faults.disturbed(param('interaction_id')))) {
        const detail = `${request.method} ${route?.path ?? path}: ${error.detail}`;
        this.world.record({ kind: error.violation, detail });
      }
      if (error instanceof RateLimited) response.setHeader('retry-after', error.seconds);
      sendJson(response, error.status, error.body);
    }
  }

  #authorize({ path }: Route, { headers }: IncomingMessage): void {
    const hasOwnToken = path.includes('_token}');
    if (!hasOwnToken && headers.authorization !== `Bot ${this.token}`) {
      throw new ApiError(401, 0, '401: Unauthorized');
    }
  }
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}
