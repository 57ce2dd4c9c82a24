import { STATUS_CODES } from 'node:http';
import type { RESTOptions, ResponseLike } from 'discord.js';
import { type Dispatcher, getGlobalDispatcher, Headers } from 'undici';

type Init = Parameters<RESTOptions['makeRequest']>[1];

/** All that discord.js reads of an answer's headers. */
const HEADERS_READ = /^(content-type|retry-after|x-ratelimit-)/i;

/**
 * Makes one request for discord.js, which keeps its retries and rate limits. Its own way wraps each
 * answer in a stream, and keeps the request alive until a full garbage collection.
 */
export function makeRequest(url: string, init: Init): Promise<ResponseLike> {
  const { origin, pathname, search } = new URL(url);
  const { method, headers, body, signal } = init;
  const request = { origin, path: pathname + search, method, headers, body };
  return new Promise((resolve, reject) => {
    const answer = new Answer(signal, resolve, reject);
    getGlobalDispatcher().dispatch(request as Dispatcher.DispatchOptions, answer);
  });
}

/** Is told an answer by undici, and hands itself on once it is whole. */
class Answer implements Dispatcher.DispatchHandlers, ResponseLike {
  status = 0;
  readonly headers = new Headers();
  readonly body = null;
  readonly bodyUsed = false;
  private readonly chunks: Buffer[] = [];

  constructor(
    private readonly signal: Init['signal'],
    private readonly resolve: (answer: Answer) => void,
    readonly onError: (error: Error) => void,
  ) {}

  get ok(): boolean {
    return this.status >= 200 && this.status < 300;
  }

  get statusText(): string {
    return STATUS_CODES[this.status] ?? '';
  }

  async text(): Promise<string> {
    return Buffer.concat(this.chunks).toString();
  }

  async json(): Promise<unknown> {
    return JSON.parse(await this.text());
  }

  async arrayBuffer(): Promise<ArrayBuffer> {
    return new Uint8Array(Buffer.concat(this.chunks)).buffer;
  }

  onConnect(abort: (reason?: Error) => void): void {
    const { signal } = this;
    if (signal?.aborted) abort(signal.reason);
    else signal?.addEventListener('abort', () => abort(signal.reason));
  }

  onHeaders(status: number, namesAndValues: Buffer[]): boolean {
    this.status = status;
    for (let at = 0; at < namesAndValues.length; at += 2) {
      const name = String(namesAndValues[at]);
      if (HEADERS_READ.test(name)) this.headers.set(name, String(namesAndValues[at + 1]));
    }
    return true;
  }

  onData(chunk: Buffer): boolean {
    this.chunks.push(chunk);
    return true;
  }

  onComplete(): void {
    this.resolve(this);
  }
}
