import type { FaultOptions, FaultSwitch, RequestFault } from '../../playground/stand-in/faults.js';
import { deleteMessage } from '../../playground/stand-in/messages.js';
import type { Message } from '../../playground/stand-in/model.js';
import { USUAL_PERMISSIONS } from '../../playground/stand-in/permissions.js';
import { SlowUplink } from '../../playground/stand-in/uplink.js';
import { MINUTE } from '../../src/engine/time.js';
import type { Chance } from './chance.js';
import type { Party } from './party.js';
import type { Stage } from './play.js';

/** The share of the requests that it can befall, in percent, and the wait where there is one. */
const REQUEST_FAULTS: Record<RequestFault, [number, number?]> = {
  serverError: [2],
  lostReply: [2],
  rateLimit: [1, 150],
  slow: [1, 1000],
  unknownInteraction: [1],
  alreadyAcknowledged: [2],
  tooOldToEdit: [10],
  uploadsBarred: [1],
};

type Mend = () => void;

/** All that goes wrong around the bot, short of its being killed. */
export class Troubles {
  readonly counts: Record<string, number> = {};
  /** Tables as they stood when a moderator deleted them. */
  readonly deleted = new Map<string, Message>();
  /** When each game's deadline was brought forward. */
  readonly hurried: { gameId: string; at: number }[] = [];
  readonly #switches: [RequestFault, FaultSwitch][] = [];
  readonly #mends = new Set<Mend>();
  #deck: string[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly chance: Chance,
    private readonly parties: readonly Party[],
  ) {}

  begin(): void {
    for (const [fault, [share, milliseconds]] of Object.entries(REQUEST_FAULTS))
      this.#inject(fault as RequestFault, { milliseconds, when: () => this.chance.percent(share) });
    this.stage.discord.deliverTwice(() => this.chance.percent(5) && this.#count('deliveredTwice'));
  }

  /** They are dealt from a shuffled deck, so that even a short run meets them all. */
  strike(): void {
    if (this.#deck.length === 0) this.#deck = this.chance.shuffled(Object.keys(this.#kinds));
    const name = this.#deck.pop();
    this.#count(name);
    this.#kinds[name](this.chance.oneOf(this.parties));
  }

  heal(): void {
    for (const mend of this.#mends) mend();
    this.stage.discord.heal();
    for (const [fault, { struck }] of this.#switches.splice(0)) this.#count(fault, struck);
  }

  readonly #kinds: Record<string, (party: Party) => void> = {
    outage: () => this.#awhile(600, this.#inject('serverError', { times: 40 }).off),
    longRateLimit: () =>
      this.#awhile(
        3000,
        this.#inject('rateLimit', { on: ['token', 'channel'], times: 10, milliseconds: 60_000 })
          .off,
      ),
    slowUplink: () => {
      const { rest } = this.stage.discord.standIn;
      rest.uplink = new SlowUplink(1_000_000, 300);
      this.#awhile(3000, () => (rest.uplink = undefined));
    },
    parentDeleted: () => {
      const party = this.#inThread();
      party.channel.deleteParent();
      party.settle();
    },
    botUserRemoved: ({ guild }) => {
      const { discord } = this.stage;
      if (!discord.standIn.world.hasBot(guild.id)) return;
      discord.removeBot(guild);
      discord.addCommandsOnly(guild);
      this.#awhile(6000, () => discord.inviteBot(guild));
    },
    gatewayDropped: () => this.stage.discord.dropGateway(),
    tokensExpired: () => this.stage.discord.advance(61 * MINUTE),
    tableDeleted: ({ channel }) => {
      const { world } = this.stage.discord.standIn;
      for (const message of world.messagesIn(channel.id).filter(({ ownerId }) => !ownerId)) {
        this.deleted.set(message.id, message);
        deleteMessage(world, message);
      }
    },
    threadArchived: () => this.#shut({ archived: true }),
    threadLocked: () => this.#shut({ archived: this.chance.percent(50), locked: true }),
    channelDeleted: (party) => {
      party.channel.delete();
      party.settle();
    },
    permissionsLost: (party) => {
      const { channel } = party;
      channel.setPermissions(USUAL_PERMISSIONS.filter(() => this.chance.percent(60)));
      this.#awhile(10_000, () => {
        if (party.channel === channel) channel.setPermissions(USUAL_PERMISSIONS);
      });
    },
    removedFromServer: ({ guild }) => {
      if (!this.stage.discord.standIn.world.hasBot(guild.id)) return;
      this.stage.discord.removeBot(guild);
      this.#awhile(3000, () => this.stage.discord.inviteBot(guild));
    },
    databaseLocked: () => {
      const { database } = this.stage.bot;
      if (database.inTransaction) return;
      database.exec('BEGIN IMMEDIATE');
      // The longest outlasts the bot's retries.
      const longest = this.chance.percent(15) ? 5000 : 500;
      this.#awhile(longest, () => database.open && database.exec('COMMIT'));
    },
    deadlineNear: () => {
      const { database } = this.stage.bot;
      if (database.inTransaction) return;
      const timed = database.prepare('SELECT id FROM games WHERE deadline IS NOT NULL').pluck();
      const hurry = database.prepare(
        'UPDATE games SET deadline = ?, due_at = 0 WHERE id = ? AND deadline IS NOT NULL',
      );
      for (const gameId of this.chance.shuffled(timed.all() as string[]).slice(0, 3)) {
        hurry.run(Date.now() + 700, gameId);
        this.hurried.push({ gameId, at: Date.now() });
      }
    },
  };

  #inThread(): Party {
    const { world } = this.stage.discord.standIn;
    return this.chance.oneOf(
      this.parties.filter(({ channel }) => world.channel(channel.id).parentId),
    );
  }

  #shut(state: { archived: boolean; locked?: boolean }): void {
    const party = this.#inThread();
    const { channel } = party;
    channel.setThread(state);
    this.#awhile(10_000, () => {
      if (party.channel === channel) channel.setThread({ archived: false, locked: false });
    });
  }

  #inject(fault: RequestFault, options: FaultOptions): FaultSwitch {
    const faultSwitch = this.stage.discord.inject(fault, options);
    this.#switches.push([fault, faultSwitch]);
    return faultSwitch;
  }

  #awhile(longest: number, undo: () => unknown): void {
    const mend = () => {
      clearTimeout(timer);
      this.#mends.delete(mend);
      undo();
    };
    const timer = setTimeout(mend, this.chance.between(longest / 2, longest));
    this.#mends.add(mend);
  }

  #count(name: string, times = 1): true {
    this.counts[name] = (this.counts[name] ?? 0) + times;
    return true;
  }
}
