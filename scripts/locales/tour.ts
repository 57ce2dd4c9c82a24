import { ApplicationCommandType, ApplicationCommandOptionType as OptionType } from 'discord.js';
import { type Control, controlsOf, Group, type Venue } from '../../bench/play/venue.js';
import type { OptionValue } from '../../playground/stand-in/command-line.js';
import { isBranch, type OptionDefinition } from '../../playground/stand-in/command-schema.js';
import type { PickedFile } from '../../playground/stand-in/resolved.js';
import { choose, seededDice } from '../../src/engine/dice.js';
import { itemAt, range } from '../../src/engine/lists.js';
import { DAY, MINUTE } from '../../src/engine/time.js';

/** They would cut the game short, so they are tried once it has been played. */
const PARTING = /(leave|end|kick|begin|computer|join)$|^tournament |^\w+ (daily|start)$/;
/** It matches nothing in any language, and so draws a refusal. */
const NONSENSE = '777';

/** Its areas have numbers for names, which are the same in every language. */
const NUMBERED_GRID = range(4)
  .map((row) =>
    range(5)
      .map((column) => 10 + 5 * row + column)
      .join(),
  )
  .join('\n');

interface Usage {
  readonly name: string;
  readonly options: readonly OptionDefinition[];
}

/** Plays whole games of both kinds in one language, and on the way tries every command and kind of button. */
export class Tour {
  /** The commands that it has typed. */
  readonly visited = new Set<string>();
  private readonly tried = new Set<string>();
  private readonly random = seededDice('tour', 0);

  constructor(
    private readonly venue: Venue,
    private readonly language: string,
    private readonly names: readonly string[],
  ) {}

  async run(): Promise<void> {
    await this.tryCommands(await this.gather(2), () => true);
    await this.play('america', { map: 'usa', confirm: true });
    await this.play('golf', { holes: 2 });
    await this.play('golf', { holes: 1, course: 'random' }, 1);
    for (const map of ['japan', 'world']) await this.breakUp('america', { map });
    await this.breakUp('golf', {});
    await this.gameNight();
    await this.tournament();
    await this.ownMap();
    const alone = await this.gather(1);
    await alone.type(0, 'america daily');
    while (await this.tapOn(alone, 0));
    await this.type(alone, 0, 'golf daily');
    while (await this.tapOn(alone, 0));
    await this.type(alone, 0, 'daily');
    await this.tryButtons(alone);
    await this.type(alone, 0, 'dicebag settings', { 'daily-channel': alone.channelId });
    for (const wait of [DAY, 20 * DAY]) await this.venue.wait(wait);
    await this.type(alone, 0, 'leaderboard', { period: 'last-month' });
    await this.type(alone, 0, 'stats');
  }

  usages(): Usage[] {
    return this.venue.standIn.world.state.commands
      .filter(({ type }) => type !== ApplicationCommandType.User)
      .flatMap(({ name, options }): Usage[] =>
        options?.some(isBranch)
          ? options
              .filter(isBranch)
              .map((one) => ({ name: `${name} ${one.name}`, options: one.options ?? [] }))
          : [{ name, options: options ?? [] }],
      );
  }

  /** The last of several plays in words. */
  private async gather(size: number): Promise<Group> {
    const group = new Group(this.venue, size, (seat) => itemAt(this.names, seat));
    for (const seat of range(size))
      await this.type(group, seat, 'dicebag me', { language: this.language, pictures: seat < 2 });
    return group;
  }

  private async open(kind: string, options: object, size: number): Promise<Group> {
    const group = await this.gather(size);
    await this.type(group, 0, `${kind} start`, { ...options });
    this.venue.database
      .prepare('UPDATE games SET seed = ? WHERE channel_id = ?')
      .run(JSON.stringify(options), group.channelId);
    for (const seat of range(size).slice(1)) await this.type(group, seat, `${kind} join`);
    if (size > 1) await this.type(group, 0, `${kind} computer`, { level: 'normal' });
    await this.type(group, 0, `${kind} begin`);
    for (const seat of range(size)) await this.openPanel(group, seat, kind);
    return group;
  }

  private async play(kind: string, options: object, size = 3): Promise<void> {
    const group = await this.open(kind, { ...options, pace: 'untimed' }, size);
    const isOver = (): boolean =>
      controlsOf(group.table()).some(({ customId }) => customId.includes('rematch'));
    for (let round = 0; !isOver(); round++) {
      if (round % 25 === 5)
        await this.tryCommands(group, (name) => name.startsWith(kind) && !PARTING.test(name));
      for (const seat of range(size)) {
        if (!(await this.tapOn(group, seat))) await this.openPanel(group, seat, kind);
      }
      await this.venue.wait(3000);
    }
    await this.tryCommands(group, (name) => !PARTING.test(name));
    await this.tryButtons(group);
  }

  /** A latecomer, a thread at everyone's own pace, a full table and a challenge. */
  private async gameNight(): Promise<void> {
    const group = await this.gather(3);
    await this.type(group, 1, 'challenge', { player: itemAt(group.userIds, 0) });
    await this.tap(group, 0, itemAt(controlsOf(group.table()), 0));
    await this.tap(group, 2, itemAt(controlsOf(group.table()), 0));
    await this.type(group, 2, 'america join');
    await this.type(group, 0, 'golf start');
    await this.type(group, 0, 'america start', { pace: 'own', thread: true, hours: 1 });
    await this.tap(group, 1, itemAt(controlsOf(group.table()), 0));
    await this.type(group, 1, 'games');
    await this.type(group, 2, 'games');
    while (await this.tapOn(group, 0));
    for (const _quarter of range(5)) await this.venue.wait(15 * MINUTE);
    const golfers = await this.open('golf', {}, 2);
    await this.type(golfers, 1, 'golf leave');
    await this.type(golfers, 1, 'golf join');
  }

  /** Both of its rounds end with players leaving. */
  private async tournament(): Promise<void> {
    const group = await this.gather(3);
    await this.type(group, 0, 'tournament create', { game: 'golf', rounds: 2, holes: 1 });
    for (const seat of range(3)) await this.type(group, seat, 'tournament join');
    await this.type(group, 0, 'tournament begin');
    for (const seat of [1, 2]) {
      await this.type(group, seat, 'tournament leave');
      await this.tapFirst(group, seat);
    }
    await this.type(group, 1, 'tournament join');
    await this.venue.wait(MINUTE);
    await this.type(group, 0, 'tournament cancel');
    await this.type(group, 1, 'tournament leave');
    await this.tapFirst(group, 1);
    for (const verb of ['standings', 'export']) await this.type(group, 0, `tournament ${verb}`);
  }

  private async ownMap(): Promise<void> {
    const group = await this.gather(1);
    await this.type(group, 0, 'map add', { file: fileOf(NUMBERED_GRID), name: NONSENSE });
    await this.tapFirst(group, 0);
    for (const verb of ['show', 'export', 'remove'])
      await this.type(group, 0, `map ${verb}`, { map: NONSENSE });
    await this.tapFirst(group, 0);
  }

  private tapFirst(group: Group, seat: number): Promise<void> {
    return this.tap(group, seat, itemAt(controlsOf(group.panel(seat)), 0));
  }

  /** Lets the clock run out, and then has a vote and a leaver. */
  private async breakUp(kind: string, options: object): Promise<void> {
    const group = await this.open(kind, options, 3);
    for (const _turn of range(2)) {
      for (const _tap of range(4)) await this.tapOn(group, 0);
      for (const wait of [MINUTE / 4, 1.2 * MINUTE, MINUTE, 3 * MINUTE])
        await this.venue.wait(wait);
    }
    await this.type(group, 0, `${kind} resume`);
    await this.type(group, 0, `${kind} kick`, { player: itemAt(group.userIds, 2) });
    await this.type(group, 1, `${kind} end`);
    for (const seat of [2, 1, 0]) await this.type(group, seat, `${kind} leave`);
    if (kind === 'america') await this.type(group, 1, 'america review');
  }

  private openPanel(group: Group, seat: number, kind: string): Promise<void> {
    return this.type(group, seat, kind === 'golf' ? 'golf hand' : 'america sheet');
  }

  /** Mostly the first button, which is the next thing to do. False if the panel has none. */
  private async tapOn(group: Group, seat: number): Promise<boolean> {
    const presses = controlsOf(group.panel(seat)).filter(({ customId }) =>
      customId.includes(':press:'),
    );
    const [first] = presses;
    if (first === undefined) return false;
    const isIdle = /:(undo|confirm|waiting)/.test(first.customId);
    const isBuilding = first.customId.endsWith(':surprise') && this.random.pick(12) > 0;
    const others = presses.length > 1 ? presses.slice(1) : presses;
    if (!isIdle)
      await this.tap(
        group,
        seat,
        isBuilding || this.random.pick(4) === 0 ? choose(others, this.random) : first,
      );
    return true;
  }

  private async tryCommands(group: Group, isWanted: (name: string) => boolean): Promise<void> {
    const seat = this.random.pick(group.userIds.length);
    const userId = itemAt(group.userIds, seat);
    for (const { name, options } of this.usages().filter((usage) => isWanted(usage.name))) {
      const required = options.filter((option) => 'required' in option && option.required);
      const given = required.map(({ name, type, choices }) => [
        name,
        type === OptionType.User
          ? userId
          : type === OptionType.Attachment
            ? fileOf(NONSENSE)
            : (choices?.[0]?.value ?? NONSENSE),
      ]);
      await this.type(group, seat, name, Object.fromEntries(given));
      for (const option of options.filter((one) => 'autocomplete' in one && one.autocomplete)) {
        const line = { name, focused: option.name, options: { [option.name]: '' } };
        this.venue.standIn.players.type(userId, group.channelId, line);
        await this.venue.wait(200);
      }
    }
  }

  /** Each button that the first player has seen and that makes no move, and those that it leads to. */
  private async tryButtons(group: Group): Promise<void> {
    const { world } = this.venue.standIn;
    const kindOf = ({ customId }: Control): string => {
      const [, action = '', , ...args] = customId.split(':');
      // A past game has a button for each step and each area, and they all read alike.
      return /^(replay|clip|review)$/.test(action)
        ? [group.channelId, action, args.length, args.includes('try'), args.includes('best')].join()
        : customId.replace(/[\da-f]{16,}/g, '');
    };
    await this.type(group, 0, 'learn');
    await this.type(group, 0, 'help');
    await this.type(group, 0, 'leaderboard');
    for (;;) {
      const next = world
        .messagesSeenBy(itemAt(group.userIds, 0), group.channelId)
        .flatMap(controlsOf)
        .find(
          (control) =>
            !/:(press|forget|rematch):/.test(control.customId) && !this.tried.has(kindOf(control)),
        );
      if (next === undefined) return;
      this.tried.add(kindOf(next));
      await this.tap(group, 0, next);
    }
  }

  private async type(
    group: Group,
    seat: number,
    name: string,
    options: Record<string, OptionValue> = {},
  ): Promise<void> {
    this.visited.add(name);
    await group.type(seat, name, options);
    await this.venue.wait(500);
  }

  private async tap(group: Group, seat: number, control: Control): Promise<void> {
    await group.tap(seat, control);
    await this.venue.wait(500);
  }
}

function fileOf(text: string): PickedFile {
  return { name: 'map.csv', bytes: Buffer.from(text) };
}
