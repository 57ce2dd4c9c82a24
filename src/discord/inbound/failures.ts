import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { Translate } from '../../locale/translate.js';
import { isLocked, isStorageFault } from '../../store/sqlite/database.js';
import type { MessageContext } from '../messages/context.js';
import { hasCode, isDiscords } from '../rest/failures.js';
import { textPayload } from '../rest/payload.js';
import type { Responder } from '../rest/responder.js';

/** A failure in `handling` has changed nothing; by `showing`, any move has been committed. */
type Stage = 'handling' | 'showing';
type Fault = Stage | 'locked' | 'storage' | 'rebuilt' | 'closed';

/** Logs why an interaction failed, and tells the player whether their move stands. */
export async function reportFailure(
  context: MessageContext,
  responder: Responder,
  err: unknown,
  stage: Stage,
): Promise<void> {
  const level = isDiscords(err) || isLocked(err) ? 'warn' : 'error';
  context.log[level]({ err }, 'Interaction failed');
  if (hasCode(err, Code.UnknownInteraction, Code.UnknownChannel)) return;
  const fault = faultOf(context, responder, err, stage);
  const t = languageOf(context, responder);
  await responder.post(textPayload({ text: t(`fault-${fault}`) }), 'private');
}

/** The database that holds a person's choice may be the very thing that failed. */
function languageOf({ services: { languages } }: MessageContext, responder: Responder): Translate {
  try {
    return languages.forPerson(responder);
  } catch {
    return languages.catalogue.translate(responder.locale);
  }
}

function faultOf(
  { services, log }: MessageContext,
  { channelId, userId }: Responder,
  error: unknown,
  stage: Stage,
): Fault {
  if (stage === 'handling' && isLocked(error)) return 'locked';
  if (stage === 'handling' && isStorageFault(error)) return 'storage';
  if (isDiscords(error) || isStorageFault(error)) return stage;
  try {
    const repair = services.sessions.maintenance.repairFor(channelId, userId);
    if (repair === 'sound') return stage;
    log.warn({ channelId, repair }, 'A game could not be read');
    return repair;
  } catch (err) {
    log.error({ err, channelId }, 'A game could not be repaired');
    return stage;
  }
}
