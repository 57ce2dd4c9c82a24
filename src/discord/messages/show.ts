import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { Urgency } from '../../drawing/queue.js';
import type { Translate } from '../../locale/translate.js';
import { inWords, type WhyInWords, withoutPictures } from '../../screens/problems/in-words.js';
import type { Screen } from '../../screens/screen.js';
import { whenUnlocked } from '../../store/sqlite/database.js';
import { withShortIds } from '../long-ids.js';
import type { Address } from '../rest/api.js';
import { hasCode, isRefused } from '../rest/failures.js';
import { fullPayload, type Payload, textPayload, withoutEmbed } from '../rest/payload.js';
import type { MessageContext } from './context.js';
import { isAbortOf } from './edit-queues.js';

const UPLOADS_LIMITED = 400001;

export interface Delivery {
  /** The language of the screen. */
  readonly t: Translate;
  readonly channelId: string;
  readonly urgency: Urgency;
  /** The bot's permissions hold only where it does not use an interaction's token. */
  readonly asBot?: boolean;
  /** Who alone will see it, if it is private. */
  readonly reader?: string;
  /** The message already shows these pictures. */
  readonly samePictures?: boolean;
  /** Stops it while its pictures still wait their turn. */
  readonly signal?: AbortSignal;
}

export interface Shown {
  readonly address: Address;
  /** False if words stand in for the pictures. */
  readonly whole: boolean;
}

/** Sends a screen, with words in place of pictures that are barred or cannot be drawn. */
export async function show(
  { pictures, channels, log, services }: MessageContext,
  given: Screen,
  { t, channelId, urgency, reader, asBot = false, samePictures = false, signal }: Delivery,
  send: (payload: Payload) => Promise<Address>,
): Promise<Shown> {
  const { store, now } = services;
  const screen = await whenUnlocked(() => {
    const inWordsOnly = reader !== undefined && !store.preferences.of(reader).pictures;
    return withShortIds(store, inWordsOnly ? withoutPictures(given) : given, now());
  });
  const sendAs = async (payload: Payload, whole: boolean): Promise<Shown> => {
    const barred = asBot && !channels.may(channelId, 'EmbedLinks');
    return { address: await send(barred ? withoutEmbed(payload) : payload), whole };
  };
  const sendWords = async (why: WhyInWords): Promise<Shown> =>
    sendAs(await fullPayload(inWords(t, screen, why), pictures, urgency), false);

  if (samePictures) return sendAs(textPayload(screen), true);
  const mayUpload =
    channels.takesUploads(channelId) && (!asBot || channels.may(channelId, 'AttachFiles'));
  if (!mayUpload && (screen.file || screen.pictures?.length)) return sendWords('barred');

  let payload: Payload;
  try {
    payload = await fullPayload(screen, pictures, urgency, signal);
  } catch (err) {
    if (isAbortOf(err, signal)) throw err;
    log.error({ err }, 'A picture could not be drawn');
    return sendWords('undrawn');
  }
  try {
    return await sendAs(payload, true);
  } catch (error) {
    const limited = hasCode(error, UPLOADS_LIMITED);
    if (payload.files.length === 0 || !(limited || hasCode(error, Code.MissingPermissions)))
      throw error;
    if (limited) channels.barUploads(channelId);
    return sendWords('barred');
  }
}

/** A new public message that answers no interaction. Absent if there is no way to post one. */
export async function post(
  t: Translate,
  context: MessageContext,
  channelId: string,
  screen: Screen,
  mayFollowUp = true,
): Promise<Shown | undefined> {
  const { api, channels } = context;
  const delivery = { t, channelId, urgency: 'table' } as const;
  const webhook = mayFollowUp ? channels.takeWebhook(channelId) : undefined;
  // A follow-up is the last resort: it looks like a reply to someone, and cannot safely be repeated.
  if (channels.may(channelId, 'SendMessages', 'SendMessagesInThreads')) {
    try {
      return await show(context, screen, { ...delivery, asBot: true }, (payload) =>
        api.post(channelId, payload),
      );
    } catch (error) {
      if (!webhook || !isRefused(error) || hasCode(error, Code.UnknownChannel)) throw error;
    }
  }
  return (
    webhook &&
    show(context, screen, delivery, (payload) => api.followUp(webhook, payload, 'public'))
  );
}

/** A spent message that stays does no harm, so a failure is only noted. */
export async function remove(
  { api, channels, log }: MessageContext,
  address: Address,
): Promise<void> {
  if ('channelId' in address && !channels.may(address.channelId)) return;
  await api.delete(address).catch((err: unknown) => log.debug({ err }, 'Message not deleted'));
}
