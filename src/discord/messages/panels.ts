import { DiscordAPIError } from 'discord.js';
import type { Seat } from '../../engine/engine.js';
import { itemAt } from '../../engine/lists.js';
import type { Translate } from '../../locale/translate.js';
import { dailyScreen, isDaily } from '../../screens/daily.js';
import { withLessonOffered } from '../../screens/lesson.js';
import type { HostedGame } from '../../screens/presentation.js';
import { gameOf, NAMED_LATE } from '../../screens/presentation.js';
import { type Screen, withNotice } from '../../screens/screen.js';
import { panelScreen, tableScreen } from '../../screens/table/table.js';
import { catchingUp, progressApart, seatEverHeld } from '../../sessions/people.js';
import { isPrivate } from '../../standings/contenders.js';
import type { Session } from '../../store/games/session.js';
import { isOver } from '../../store/games/session.js';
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
  /** Its reader cannot see the game's table from there. */
  readonly isAway: boolean;
  /** Absent for a lobby, whose seats close up when someone leaves. */
  readonly seat: Seat | undefined;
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
    const key = `${gameId}:${reader}`;
    return this.queues.run(key, async () => {
      const session = this.context.services.sessions.byId(gameId);
      if (session === undefined) throw new Error(`No game ${gameId}`);
      const t = this.context.services.languages.forPerson(responder);
      const isAway = !isPrivate(session) && !isAtTable(responder, session.channelId);
      const screen = withNotice(notice, this.screenOf(t, session, seat, isAway, draft));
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
          isAway,
          seat: session.state ? seat : undefined,
          moment: this.momentsIn(session)(seat),
          pictures: whole ? digestOfPictures(screen) : undefined,
        },
        until(endOf(address), this.context.now()),
      );
      // The game may have moved on while the panel was on its way, and not yet known to be open.
      this.queues.merge(key, (signal) => this.showLatest(gameId, key, signal));
      if (earlier && earlier.messageId !== address.messageId) await remove(this.context, earlier);
    });
  }

  follow(session: Session): void {
    const momentOf = this.momentsIn(session);
    for (const [seat, { userId }] of session.seats.entries()) {
      const key = `${session.id}:${userId}`;
      const panel = this.open.get(key);
      if (panel === undefined || panel.moment === momentOf(seat)) continue;
      this.queues.merge(key, (signal) => this.showLatest(session.id, key, signal));
    }
  }

  closeErased({ id, seats }: Session): void {
    for (const key of seats.map(({ userId }) => `${id}:${userId}`)) {
      void this.queues.run(key, async () => {
        const panel = this.open.get(key);
        if (panel && this.open.delete(key)) await remove(this.context, panel.address);
      });
    }
  }

  get busy(): boolean {
    return this.queues.busy;
  }

  private async showLatest(gameId: string, key: string, signal: AbortSignal): Promise<void> {
    const { api, services } = this.context;
    const panel = this.open.get(key);
    const session = services.sessions.byId(gameId);
    if (panel === undefined || session === undefined) return;
    const { address, channelId, reader, locale, isAway } = panel;
    const seat = panel.seat ?? seatEverHeld(session, reader);
    if (seat === null) return;
    const moment = this.momentsIn(session)(seat);
    if (moment === panel.moment) return;
    try {
      const t = services.languages.forPerson({ userId: reader, locale });
      const screen = this.screenOf(t, session, seat, isAway);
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

  private screenOf(
    t: Translate,
    session: Session,
    seat: Seat,
    isAway: boolean,
    draft?: string,
  ): Screen {
    const { games, store } = this.context.services;
    const game = gameOf(games, session.kind);
    const ratings =
      session.status === 'finished' ? store.results.ratingChanges(session.id) : undefined;
    const isShared = session.seats.length > 1 || game.presentation.playedOn === 'table';
    if (isAway && isOver(session) && isShared && !catchingUp(game.engine, session).includes(seat))
      return tableScreen(t, game, session, ratings);
    if (isAway && session.status === 'lobby' && session.byToken)
      return withNotice(t('lobby-unseen', { kind: session.kind }), tableScreen(t, game, session));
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
    const apart = progressApart(engine, session, seat);
    const isEarly = apart === undefined ? engine.turn(state) <= LESSON_OFFERED_UNTIL : apart === 0;
    return isEarly && !this.context.services.store.games.lastFinishedBy(userId, kind);
  }

  /** While a seat has something to play, others' moves leave it alone, and with it any half-made choice. */
  private momentsIn(session: Session): (seat: Seat) => string {
    const { kind, status, state, rematched, paused, clock, revision } = session;
    const { engine } = gameOf(this.context.services.games, kind);
    if (state === null) return () => `${revision}`;
    const wait = status === 'playing' ? engine.awaited(state) : undefined;
    return (seat) => {
      const own = [status, rematched, engine.step(state, seat)];
      if (progressApart(engine, session, seat) !== undefined)
        return [...own, wait?.seats.length === 0].join();
      const waitingFor = wait && !wait.seats.includes(seat) && [wait.task, late(wait.seats)];
      return [...own, paused, clock?.deadline, waitingFor].join();
    };
  }
}

/** Whether a public answer would land where a game's table is. */
export function isAtTable({ channelId, forcedPrivate }: Responder, tables: string | null): boolean {
  return channelId === tables && !forcedPrivate;
}

/** At a large table a waiting panel is not edited for every player who finishes. */
function late(seats: readonly Seat[]): string {
  return seats.length > NAMED_LATE ? 'many' : `${seats}`;
}
