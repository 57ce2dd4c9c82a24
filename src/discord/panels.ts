import type { Seat } from '../game/engine.js';
import { dailyScreen, isDaily } from '../screens/daily.js';
import { gameOf } from '../screens/presentation.js';
import { type Screen, withNotice } from '../screens/screen.js';
import { panelScreen } from '../screens/table.js';
import type { Session } from '../store/session.js';
import { type Address, endOf, isRefused, TOKEN_LIFE_MS } from './api.js';
import type { PanelReply } from './command.js';
import { Expiring } from './expiring.js';
import { Lanes } from './lanes.js';
import type { Outlet } from './outlet.js';
import type { Responder } from './responder.js';
import { remove, show } from './show.js';

interface OpenPanel {
  readonly address: Address;
  readonly channelId: string;
  /** The moment of the game that it shows. */
  moment: string;
}

/**
 * Keeps each player's private message up to date while its token lasts. Tokens are secrets that
 * expire, so they are never stored: after a restart a panel follows again from its next tap.
 */
export class Panels {
  private readonly lanes: Lanes;
  private readonly open: Expiring<OpenPanel>;

  constructor(private readonly outlet: Outlet) {
    this.lanes = new Lanes((err, panel) => outlet.log.debug({ err, panel }, 'Panel not updated'));
    this.open = new Expiring(TOKEN_LIFE_MS, outlet.now);
  }

  answer(responder: Responder, { gameId, seat, draft, notice }: PanelReply): Promise<void> {
    const { channelId, clicked } = responder;
    const key = `${gameId}:${seat}`;
    return this.lanes.run(key, async () => {
      const session = this.outlet.services.sessions.byId(gameId);
      if (session === undefined) throw new Error(`No game ${gameId}`);
      const screen = withNotice(notice, this.screenOf(session, seat, draft));
      const delivery = { channelId, urgency: 'clicker' } as const;
      const { address } = await show(this.outlet, screen, delivery, (payload) =>
        clicked?.visibility === 'private'
          ? responder.update(payload)
          : responder.post(payload, 'private'),
      );

      const earlier = this.open.get(key)?.address;
      this.open.set(
        key,
        { address, channelId, moment: this.momentOf(session, seat) },
        endOf(address),
      );
      // The game may have moved on while the panel was on its way, and not yet known to be open.
      this.lanes.merge(key, (giveWay) => this.showLatest(gameId, seat, giveWay));
      if (earlier && earlier.messageId !== address.messageId) await remove(this.outlet, earlier);
    });
  }

  follow(session: Session): void {
    for (const seat of session.seats.keys()) {
      const key = `${session.id}:${seat}`;
      const panel = this.open.get(key);
      if (panel === undefined || panel.moment === this.momentOf(session, seat)) continue;
      this.lanes.merge(key, (giveWay) => this.showLatest(session.id, seat, giveWay));
    }
  }

  drain(): Promise<void> {
    return this.lanes.drain();
  }

  private async showLatest(gameId: string, seat: Seat, giveWay: AbortSignal): Promise<void> {
    const { api, services } = this.outlet;
    const key = `${gameId}:${seat}`;
    const panel = this.open.get(key);
    const session = services.sessions.byId(gameId);
    if (panel === undefined || session === undefined) return;
    const moment = this.momentOf(session, seat);
    if (moment === panel.moment) return;
    const { address, channelId } = panel;
    try {
      const screen = this.screenOf(session, seat);
      await show(this.outlet, screen, { channelId, urgency: 'panel', giveWay }, async (payload) => {
        await api.edit(address, payload);
        return address;
      });
      panel.moment = moment;
    } catch (error) {
      if (isRefused(error)) this.open.delete(key);
      throw error;
    }
  }

  private screenOf(session: Session, seat: Seat, draft?: string): Screen {
    const { games, store } = this.outlet.services;
    const game = gameOf(games, session.kind);
    if (isDaily(session)) return dailyScreen(game, session, draft);
    const ratings =
      session.status === 'finished' ? store.results.ratingChanges(session.id) : undefined;
    return panelScreen(game, session, seat, draft, ratings);
  }

  /** Others' moves leave it alone, and with it the player's half-made choice. */
  private momentOf({ kind, status, state, rematched, clock }: Session, seat: Seat): string {
    const { engine } = gameOf(this.outlet.services.games, kind);
    return [status, rematched, clock?.deadline, state && engine.step(state, seat)].join();
  }
}
