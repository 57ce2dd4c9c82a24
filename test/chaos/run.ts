import { setTimeout as sleep } from 'node:timers/promises';
import { ClientRefusal } from '../../playground/stand-in/errors.js';
import type { Locale } from '../../playground/stand-in/locales.js';
import { tempFolder } from '../support/bot.js';
import type { TestDiscord } from '../support/discord.js';
import { BotProcess } from './bot-process.js';
import { Chance } from './chance.js';
import { isRude, showsLatest } from './conduct.js';
import { KINDS } from './games.js';
import { hostileNames } from './junk.js';
import { LANGUAGES } from './languages.js';
import { MISCHIEF } from './mischief.js';
import { Party } from './party.js';
import { playOn } from './play.js';
import { Receipts } from './receipts.js';
import { Troubles } from './troubles.js';

export interface Plan {
  readonly seed: string;
  readonly games: number;
  readonly kills: number;
  /** The storm is measured in actions, so that a slow machine sees as much of it as a fast one. */
  readonly actionsPerLife: number;
  readonly actionsPerTrouble: number;
}

/** How many people are waiting for an answer at any moment. */
const AT_ONCE = 12;
const GAMES_PER_SERVER = 5;
const FRUITLESS_ACTIONS = 60;
const CATCH_UP_MS = 90_000;

const together = (work: () => Promise<void>) => Promise.all(Array.from({ length: AT_ONCE }, work));

export class Run {
  readonly bot: BotProcess;
  readonly receipts: Receipts;
  readonly troubles: Troubles;
  readonly parties: Party[] = [];
  readonly rude: string[] = [];
  readonly actions: Record<string, number> = {};
  reminders = 0;
  fewestOpen = Number.POSITIVE_INFINITY;
  readonly #chance: Chance;

  constructor(
    readonly discord: TestDiscord,
    private readonly plan: Plan,
  ) {
    const { world } = discord.standIn;
    this.bot = new BotProcess(discord, tempFolder());
    this.receipts = new Receipts(discord.standIn);
    this.troubles = new Troubles(this, new Chance(plan.seed, 'troubles'), this.parties);
    this.#chance = new Chance(plan.seed, 'run');

    const names = hostileNames(discord.addChannel().addPlayer('Bystander').id);
    let { guild } = discord;
    for (let index = 0; index < plan.games; index++) {
      if (index % GAMES_PER_SERVER === 0) guild = discord.addGuild();
      const chance = new Chance(plan.seed, `party ${index}`);
      const place = index % 3 !== 0 ? 'text' : index % 2 === 0 ? 'thread' : 'forumPost';
      const locale = LANGUAGES[index % LANGUAGES.length].locale as Locale;
      this.parties.push(
        new Party(discord, KINDS[index % KINDS.length], chance, guild, place, names, locale),
      );
    }
    world.onChange((change) => {
      if (change.kind !== 'messageSent' && change.kind !== 'messageEdited') return;
      const { message } = change;
      const party = this.parties.find(({ channel }) => channel.id === message.channelId);
      party?.notice(message);
      const through = world.state.interactions[message.interactionId ?? ''];
      const isAnswer = through !== undefined && (through.originalId ?? message.id) === message.id;
      if (isRude(message, party?.people, isAnswer)) this.rude.push(message.content);
      else if (change.kind === 'messageSent' && message.pinged.users.length > 0) this.reminders++;
    });
  }

  /** Gets a game under way in every channel. Returns those where it could not. */
  async open(): Promise<string[]> {
    await this.bot.start();
    const seed = this.bot.database.prepare(
      `UPDATE games SET seed = ? WHERE channel_id = ? AND status = 'lobby'`,
    );
    return this.#playUntil((party) => {
      seed.run(`${this.plan.seed} ${this.parties.indexOf(party)}`, party.channel.id);
      return this.#gameOf(party)?.status === 'playing';
    });
  }

  async storm(): Promise<void> {
    const { bot, receipts, troubles, plan } = this;
    const { patience } = receipts;
    receipts.patience = 4000;
    troubles.begin();
    let dealt = 0;
    for (let kill = 1; kill <= plan.kills; kill++) {
      const last = dealt + plan.actionsPerLife;
      let lastDealt: () => void;
      const due = new Promise<void>((resolve) => (lastDealt = resolve));
      const crowd = together(async () => {
        while (dealt < last) {
          bot.checkAlive();
          if (++dealt % plan.actionsPerTrouble === 0) troubles.strike();
          if (dealt === last) lastDealt();
          await this.#act(this.#chance.oneOf(this.parties));
        }
      });
      await Promise.race([due, crowd]);
      await sleep(this.#chance.between(0, 40));
      const open = this.parties.filter((party) => this.#gameOf(party)).length;
      this.fewestOpen = Math.min(this.fewestOpen, open);
      await bot.stop('SIGKILL');
      receipts.closeAll();
      if (kill === plan.kills) troubles.heal();
      await Promise.all([bot.start(), crowd]);
    }
    receipts.patience = patience;
  }

  /** Plays every open game to its end. Returns those that would not get there. */
  async playOut(tries = FRUITLESS_ACTIONS): Promise<string[]> {
    const open = this.parties.flatMap((party) => this.#gameOf(party)?.id ?? []);
    await this.#playUntil((party) => !this.#gameOf(party), tries);
    return open.filter((id) => this.bot.store.games.byId(id).status !== 'finished');
  }

  /** The games whose table, left alone, does not come to show what the database holds. */
  async tablesBehind(): Promise<{ id: string }[]> {
    const { store, database } = this.bot;
    const { channels, messages } = this.discord.standIn.world.state;
    const tableOf = (id: string) => {
      const tableId = store.tableMessages.idOf(id) ?? '';
      // The bot is not told of a deletion, so it owes a new table only once the game changes.
      return messages[tableId] ?? this.troubles.deleted.get(tableId);
    };
    const isBehind = (id: string) => {
      const session = store.games.byId(id);
      return (
        session.channelId in channels &&
        !showsLatest(session, tableOf(id), store.results.ratingChanges(id))
      );
    };
    let behind = database.prepare('SELECT id FROM games').pluck().all() as string[];
    for (const end = Date.now() + CATCH_UP_MS; behind.length > 0 && Date.now() < end; ) {
      await sleep(250);
      behind = behind.filter(isBehind);
    }
    return behind.map((id) => ({
      id,
      status: store.games.byId(id).status,
      knownToBeBehind: store.tableMessages.behind().includes(id),
      shows: tableOf(id)?.content,
    }));
  }

  #gameOf({ channel }: Party) {
    return this.bot.store.games.openIn(channel.id);
  }

  async #act(party: Party): Promise<void> {
    const { chance } = party;
    const name = chance.percent(50) ? 'playOn' : chance.oneOf(Object.keys(MISCHIEF));
    try {
      await (MISCHIEF[name] ?? playOn)(this, party);
      this.actions[name] = (this.actions[name] ?? 0) + 1;
    } catch (error) {
      // As in a closed thread, or a server that the bot has left.
      if (!(error instanceof ClientRefusal)) throw error;
    }
  }

  /** Takes the parties in turn. Returns the channels of those that stopped getting anywhere. */
  async #playUntil(done: (party: Party) => boolean, tries = FRUITLESS_ACTIONS): Promise<string[]> {
    const queue = this.parties.map((party) => ({ party, fruitless: 0 }));
    const stuck: string[] = [];
    await together(async () => {
      for (let turn = queue.shift(); turn; turn = queue.shift()) {
        const { party } = turn;
        this.bot.checkAlive();
        if (done(party)) continue;
        const before = this.#gameOf(party)?.revision;
        await playOn(this, party);
        const fruitless = this.#gameOf(party)?.revision === before ? turn.fruitless + 1 : 0;
        if (fruitless > 3) await sleep(10 * fruitless);
        if (fruitless < tries) queue.push({ party, fruitless });
        else stuck.push(party.channel.id);
      }
    });
    return stuck;
  }
}
