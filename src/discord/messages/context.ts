import type { Logger } from 'pino';
import type { PictureQueue } from '../../drawing/queue.js';
import type { Services } from '../command.js';
import type { Api } from '../rest/api.js';
import type { Channels } from './channels.js';

/** What every part that sends messages works with. */
export interface MessageContext {
  readonly api: Api;
  readonly channels: Channels;
  readonly pictures: PictureQueue;
  readonly services: Services;
  readonly log: Logger;
  now(): number;
}
