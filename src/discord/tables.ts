import { createHash } from 'node:crypto';
import { RESTJSONErrorCodes as Code } from 'discord.js';
import { DAY, HOUR, MINUTE } from '../game/time.js';
import { type Permission, withMissing } from '../screens/permissions.js';
import { gameOf } from '../screens/presentation.js';
import type { Screen } from '../screens/screen.js';
import { tableScreen } from '../screens/table.js';
import type { Session } from '../store/session.js';
import { hasCode, isRefused, TOKEN_LIFE_MS } from './api.js';
import { Expiring } from './expiring.js';
import { isGivingWay, Lanes } from './lanes.js';
import type { Outlet } from './outlet.js';
import type { Responder } from './responder.js';
import { Retries } from './retries.js';
import type { Shown } from './show.js';
import { type Table, TableRoutes } from './table-routes.js';
import { whenUnlocked } from './unlocked.js';

/** Digests of what a message shows. */
interface Look {
  /** What the screen was made from. */
  readonly basis: string;
  readonly text: string;
  readonly pictures: string;
}

interface Made extends Table {
  readonly look: Look;
}

/** Keeps each game's public message as the database has it. */
export class Tables {
  readonly retries = new Retries((gameId) => this.follow(gameId));
  private readonly lanes: Lanes;
  private readonly routes: TableRoutes;
  private readonly looks: Expiring<Look>;

  constructor(private readonly outlet: Outlet) {
    this.lanes = new Lanes((err, gameId) => outlet.log.error({ err, gameId }, 'Table not made'));
    this.routes = new TableRoutes(outlet);
    this.looks = new Expiring(TOKEN_LIFE_MS, outlet.now);
  }

  async answer(responder: Responder, gameId: string): Promise<void> {
    try {
      await this.lanes.run(gameId, async () => {
        const session = this.outlet.services.sessions.byId(gameId);
        const table = session && this.tableOf(session);
        if (!session || !table) throw new Error(`Game ${gameId} has no table`);
        this.looks.delete(gameId);
        await this.record(session, table, await this.routes.answer(responder, table));
      });
    } catch (error) {
      this.follow(gameId);
      throw error;
    }
  }

  /** A minor change, such as who is still to play, gives way to others when requests are scarce. */
  follow(gameId: string, isMinor = false): void {
    const show = (): void =>
      this.lanes.merge(gameId, (giveWay) => this.showLatest(gameId, giveWay));
    if (this.routes.needsChannel(gameId)) this.outlet.api.pacer.whenFree(gameId, show, isMinor);
    else show();
  }

  async drain(): Promise<void> {
    await this.outlet.api.pacer.drain();
    await this.lanes.drain();
  }

  private async showLatest(gameId: string, giveWay: AbortSignal): Promise<void> {
    const { sessions, store } = this.outlet.services;
    const session = sessions.byId(gameId);
    const before = this.looks.get(gameId);
    // As after every golf move, whose answer was the table.
    if (session && before?.basis === this.basisOf(session)) return this.markShown(session);
    const table = session && this.tableOf(session);
    if (!table || store.guilds.hasRemovedBot(session.guildId)) return this.retries.clear(gameId);
    const { look } = table;
    const samePictures = before?.pictures === look.pictures;
    if (samePictures && before.text === look.text) return this.markShown(session);

    // An edit that fails may still have been made.
    this.looks.delete(gameId);
    try {
      const edited = await this.routes.edit(table, samePictures, giveWay);
      if (typeof edited === 'object') return await this.record(session, table, edited);
      // That a game has lapsed is not worth a new message, which would also reopen a thread.
      const lapsed = hasLapsed(session);
      if (lapsed && edited === 'gone') return await this.markShown(session);
      const shown = lapsed ? undefined : await this.routes.post(table);
      await (shown ? this.record(session, table, shown) : this.shutOut(session, table));
    } catch (err) {
      if (isGivingWay(err, giveWay)) throw err;
      this.outlet.log.warn({ err, gameId }, 'Table not updated');
      if (hasCode(err, Code.UnknownChannel)) await this.channelGone(session);
      else if (isRefused(err)) await this.shutOut(session, table);
      else this.retries.add(gameId, table.channelId, MINUTE / 2);
    }
  }

  private async shutOut(session: Session, { gameId, channelId }: Table): Promise<void> {
    const oldNews = session.dueAt === null && this.outlet.now() - session.updatedAt > DAY;
    if (oldNews) await this.markShown(session);
    else this.retries.add(gameId, channelId, HOUR);
  }

  private async channelGone(session: Session): Promise<void> {
    const closed = await whenUnlocked(() => this.outlet.services.sessions.close(session.id));
    await this.markShown(closed.ok ? closed.value : session);
  }

  private tableOf(session: Session): Made | undefined {
    const { id: gameId, channelId, kind, status } = session;
    if (channelId === null) return undefined;
    const { services } = this.outlet;
    const ratings =
      status === 'finished' ? services.store.results.ratingChanges(gameId) : undefined;
    const plain = tableScreen(gameOf(services.games, kind), session, ratings);
    const screen = withMissing(this.missingFor(session), plain);
    return { gameId, channelId, screen, look: lookOf(this.basisOf(session), screen) };
  }

  private basisOf(session: Session): string {
    return `${session.revision} ${this.missingFor(session)}`;
  }

  private missingFor({ channelId, dueAt }: Session): readonly Permission[] {
    return channelId === null || dueAt === null ? [] : this.outlet.channels.missing(channelId);
  }

  private async record(session: Session, table: Made, { address, whole }: Shown): Promise<void> {
    this.routes.moveTo(table, address);
    if (whole) this.looks.set(session.id, table.look);
    await this.markShown(session);
  }

  private async markShown({ id: gameId, channelId, revision }: Session): Promise<void> {
    try {
      await this.routes.record(gameId, revision);
      this.retries.clear(gameId);
    } catch (err) {
      this.outlet.log.warn({ err, gameId }, 'Table shown, but not recorded');
      if (channelId !== null) this.retries.add(gameId, channelId, HOUR);
    }
  }
}

/** It was closed for being idle, and not by anyone's doing. */
function hasLapsed({ status, activeAt, updatedAt }: Session): boolean {
  return status === 'ended' && updatedAt - activeAt > MINUTE;
}

function lookOf(basis: string, { text, rows, pictures = [] }: Screen): Look {
  const digest = (value: unknown): string =>
    createHash('sha1').update(JSON.stringify(value)).digest('base64');
  return { basis, text: digest([text, rows]), pictures: digest(pictures.map(({ key }) => key)) };
}
