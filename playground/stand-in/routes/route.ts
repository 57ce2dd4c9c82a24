import type { Upload } from '../attachments.js';
import type { World } from '../world.js';

export interface Call {
  readonly world: World;
  /** The value of a `{name}` in the route's path. */
  readonly param: (name: string) => string;
  readonly query: URLSearchParams;
  readonly body: unknown;
  readonly uploads: readonly Upload[];
}

export interface Route {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Spelt as in Discord's OpenAPI description. */
  readonly path: string;
  /** Returns the JSON to answer with, or nothing for a 204. */
  readonly handle: (call: Call) => object | undefined;
}
