import type { Logger } from 'pino';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { carryOut, DONE, setLocale } from '../chat/actions.js';
import { markRead, placeFor } from '../chat/places.js';
import { PLAYERS, type Room } from '../chat/room.js';
import { viewOf } from '../chat/view.js';
import type { Action, FromPage, Outcome, Person, ToPage } from '../protocol.js';

const POLICY_VIOLATION = 1008;

const upload = z.object({ name: z.string().min(1), contentType: z.string(), base64: z.string() });

const fromPage: z.ZodType<FromPage> = z.object({
  ticket: z.int(),
  action: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('watch'), name: z.string(), placeId: z.string().optional() }),
    z.object({ kind: z.literal('setLocale'), locale: z.string() }),
    z.object({
      kind: z.literal('type'),
      name: z.string(),
      options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), upload])),
      focused: z.string().optional(),
    }),
    z.object({
      kind: z.literal('press'),
      messageId: z.string(),
      controlId: z.string(),
      values: z.array(z.string()).optional(),
    }),
    z.object({ kind: z.literal('useOn'), name: z.string(), targetId: z.string() }),
    z.object({ kind: z.literal('dismiss'), messageId: z.string() }),
  ]),
});

function read(json: string): FromPage | undefined {
  try {
    return fromPage.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

/** Serves one open page: carries out its actions, and shows it its place after every change. */
export function welcome(socket: WebSocket, room: Room, log: Logger): void {
  let me: Person | undefined;
  let placeId: string | undefined;
  let due: NodeJS.Immediate | undefined;

  const send = (message: ToPage) => socket.send(JSON.stringify(message));

  function show(): void {
    if (me) {
      const place = placeFor(room, me.id, placeId);
      markRead(room, me.id, place.id);
      send({ kind: 'view', view: viewOf(room, me, place) });
    }
    clearImmediate(due);
    due = undefined;
  }

  async function act(action: Action): Promise<Outcome> {
    const { id } = me ?? PLAYERS[0];
    if (action.kind === 'setLocale') return setLocale(room, id, action.locale);
    if (action.kind !== 'watch') return carryOut(room, id, placeFor(room, id, placeId), action);
    me = PLAYERS.find(({ name }) => name.toLowerCase() === action.name.toLowerCase()) ?? PLAYERS[0];
    placeId = action.placeId;
    show();
    return DONE;
  }

  async function answer({ ticket, action }: FromPage): Promise<void> {
    const outcome = await act(action).catch((err: unknown): Outcome => {
      log.error({ err }, 'The playground failed');
      return { ok: false, problem: 'The playground failed. Its terminal says why.' };
    });
    if (due) show();
    send({ kind: 'outcome', ticket, outcome });
  }

  const stopListening = room.world.onChange((change) => {
    if (
      'message' in change ||
      'channel' in change ||
      change.kind === 'commandsChanged' ||
      change.kind === 'userChanged'
    )
      due ??= setImmediate(show);
  });
  socket.on('close', stopListening);
  socket.on('error', () => socket.terminate());
  socket.on('message', (data) => {
    const request = read(String(data));
    if (request) void answer(request);
    else socket.close(POLICY_VIOLATION, 'Unreadable request');
  });
}
