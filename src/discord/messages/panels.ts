import { DiscordAPIError } from 'discord.js';
import type { Seat } from '../../engine/engine.js';
import { itemAt } from '../../engine/lists.js';
import type { Translate } from '../../locale/translate.js';
import { dailyScreen, isDaily } from '../../screens/daily.js';
import { withLessonOffered } from '../../screens/lesson.js';
import type { HostedGame } from '../../screens/presentation.js';
import { gameOf, NAMED_LATE } from '../../screens/presentation.js';
import { type Screen, withNotice } from '../../screens/screen.js';
import { panelScreen } from '../../screens/table/table.js';
import type { Session } from '../../store/games/session.js';
import type { PanelReply } from '../command.js';
import { type Expiring, expiring, until } from '../expiring.js';
import { type Address, endOf, TOKEN_LIFE_MS } from '../rest/api.js';
import type { Responder } from '../rest/responder.js';
import type { MessageContext } from './context.js';
import { digestOfPictures } from './digests.js';
import { EditQueues } from './edit-queues.js';
import { remove, show } from './show.js';

const LESSON_OFFERED_UNTIL = 1;

interface OpenPanel {
  readonly address: Address;
  readonly channelId: string;
  readonly reader: string;
  /** Of the reader's Discord. What they have chosen instead is looked up for each edit. */
  readonly locale: string;
  /** The moment of the game that it shows. */
  moment: string;
  /** A digest of the pictures that it shows, if it has them. */
  pictures: string | undefined;
}

/**
 * Keeps each player's private message up to date while its token lasts. Tokens are secrets that
 * expire, so they are never stored: after a restart a panel follows again from its next tap.
 */
export class Panels {
  private readonly queues: EditQueues;
  private readonly open: Expiring<OpenPanel>;

  constructor(private readonly context: MessageContext) {
    this.queues = new EditQueues((err, panel) =>
      context.log.debug({ err, panel }, 'Panel not updated'),
    );
    this.open = expiring(TOKEN_LIFE_MS, context.now);
  }

  answer(responder: Responder, { gameId, seat, draft, notice }: PanelReply): Promise<void> {
    const { channelId, clicked, userId: reader, locale } = responder;
    const key = `${gameId}:${seat}`;
    return this.queues.run(key, async () => {
      const session = this.context.services.sessions.byId(gameId);
      if (session === undefined) throw new Error(`No game ${gameId}`);
      const t = this.context.services.languages.forPerson(responder);
      const screen = withNotice(notice, this.screenOf(t, session, seat, draft));
      const delivery = { t, channelId, reader, urgency: 'clicker' } as const;
      const { address, whole } = await show(this.context, screen, delivery, (payload) =>
        clicked?.visibility === 'private'
          ? responder.update(payload)
          : responder.post(payload, 'private'),
      );

      const earlier = this.open.get(key)?.address;
      this.open.set(
        key,
        {
          address,
          channelId,
          reader,
          locale,
          moment: this.momentOf(session, seat),
          pictures: whole ? digestOfPictures(screen) : undefined,
        },
        until(endOf(address), this.context.now()),
      );
      // The game may have moved on while the panel was on its way, and not yet known to be open.
      this.queues.merge(key, (signal) => this.showLatest(gameId, seat, signal));
      if (earlier && earlier.messageId !== address.messageId) await remove(this.context, earlier);
    });
  }

  follow(session: Session): void {
    for (const seat of session.seats.keys()) {
      const key = `${session.id}:${seat}`;
      const panel = this.open.get(key);
      if (panel === undefined || panel.moment === this.momentOf(session, seat)) continue;
      this.queues.merge(key, (signal) => this.showLatest(session.id, seat, signal));
    }
  }

  closeErased({ id, seats }: Session): void {
    for (const key of [...seats.keys()].map((seat) => `${id}:${seat}`)) {
      void this.queues.run(key, async () => {
        const panel = this.open.get(key);
        if (panel && this.open.delete(key)) await remove(this.context, panel.address);
      });
    }
  }

  get busy(): boolean {
    return this.queues.busy;
  }

  private async showLatest(gameId: string, seat: Seat, signal: AbortSignal): Promise<void> {
    const { api, services } = this.context;
    const key = `${gameId}:${seat}`;
    const panel = this.open.get(key);
    const session = services.sessions.byId(gameId);
    if (panel === undefined || session === undefined) return;
    const moment = this.momentOf(session, seat);
    if (moment === panel.moment) return;
    const { address, channelId, reader, locale } = panel;
    try {
      const t = services.languages.forPerson({ userId: reader, locale });
      const screen = this.screenOf(t, session, seat);
      const pictures = digestOfPictures(screen);
      const samePictures = pictures === panel.pictures;
      const delivery = { t, channelId, reader, urgency: 'panel', samePictures, signal } as const;
      // An edit that fails may still have been made.
      panel.pictures = undefined;
      const { whole } = await show(this.context, screen, delivery, async (payload) => {
        await api.edit(address, payload);
        return address;
      });
      panel.moment = moment;
      if (whole) panel.pictures = pictures;
    } catch (error) {
      if (error instanceof DiscordAPIError) this.open.delete(key);
      throw error;
    }
  }

  private screenOf(t: Translate, session: Session, seat: Seat, draft?: string): Screen {
    const { games, store } = this.context.services;
    const game = gameOf(games, session.kind);
    const ratings =
      session.status === 'finished' ? store.results.ratingChanges(session.id) : undefined;
    const screen = isDaily(session)
      ? dailyScreen(t, game, session, draft)
      : panelScreen(t, game, session, seat, draft, ratings);
    return this.needsLesson(game, session, seat)
      ? withLessonOffered(t, session.kind, screen)
      : screen;
  }

  private needsLesson({ engine, presentation }: HostedGame, session: Session, seat: Seat): boolean {
    const { status, state, seats, kind } = session;
    const { userId, departure } = itemAt(seats, seat);
    if (!presentation.lesson || status !== 'playing' || !state || !userId || departure)
      return false;
    const isEarly = engine.turn(state) <= LESSON_OFFERED_UNTIL;
    return isEarly && !this.context.services.store.games.lastFinishedBy(userId, kind);
  }

  /** While the seat is awaited, others' moves leave it alone, and with it any half-made choice. */
  private momentOf({ kind, status, state, rematched, paused, clock }: Session, seat: Seat): string {
    const { engine } = gameOf(this.context.services.games, kind);
    if (state === null) return status;
    const wait = status === 'playing' ? engine.awaited(state) : undefined;
    const waitingFor = wait && !wait.seats.includes(seat) && [wait.task, late(wait.seats)];
    return [
      status,
      rematched,
      paused,
      clock?.deadline,
      engine.step(state, seat),
      waitingFor,
    ].join();
  }
}

/** At a large table a waiting panel is not edited for every player who finishes. */
function late(seats: readonly Seat[]): string {
  return seats.length > NAMED_LATE ? 'many' : `${seats}`;
}
