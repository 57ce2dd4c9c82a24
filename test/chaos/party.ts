import type { Locale } from '../../playground/stand-in/locales.js';
import type { Guild, Message } from '../../playground/stand-in/model.js';
import type { TestChannel, TestDiscord } from '../support/discord.js';
import type { Chance } from './chance.js';
import type { Control, Kind } from './games.js';

const REMEMBERED = 30;

export function controlsOf(message: Message | undefined): Control[] {
  return (message?.components ?? [])
    .flatMap((row) => row.components)
    .flatMap((control) => {
      const customId = control.custom_id;
      if (!customId || control.disabled) return [];
      return 'options' in control
        ? control.options.map(({ value }) => ({ customId, value }))
        : [{ customId }];
    });
}

/** Friends in one channel, and an onlooker who has not come to play. */
export class Party {
  channel!: TestChannel;
  players: string[] = [];
  onlooker = '';
  /** Messages with controls, each as it once stood, oldest first. */
  seen: Message[] = [];
  /** Each person's latest private message with controls. */
  readonly panels = new Map<string, Message>();

  constructor(
    private readonly discord: TestDiscord,
    readonly kind: Kind,
    readonly chance: Chance,
    readonly guild: Guild,
    private readonly place: 'text' | 'thread' | 'forumPost',
    private readonly names: readonly string[],
    private readonly locale: Locale,
  ) {
    this.settle();
  }

  get people(): string[] {
    return [...this.players, this.onlooker];
  }

  /** Moves to a new channel or thread, with new people. */
  settle(): void {
    const { chance, guild, locale } = this;
    this.channel = this.discord.addChannel({ guild, kind: this.place });
    const person = (moderator: boolean) =>
      this.channel.addPlayer('Guest', { nickname: chance.oneOf(this.names), moderator, locale }).id;
    this.players = Array.from({ length: chance.oneOf([1, 1, 2, 2, 2, 3]) }, () => person(false));
    this.onlooker = person(chance.percent(20));
    this.seen = [];
  }

  notice(message: Message): void {
    if (controlsOf(message).length === 0) return;
    this.seen = [...this.seen.slice(1 - REMEMBERED), message];
    if (message.ownerId) this.panels.set(message.ownerId, message);
  }
}
