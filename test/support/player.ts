import type { OptionValue } from '../../playground/stand-in/command-line.js';
import type { Locale } from '../../playground/stand-in/locales.js';
import type { Button, Choice, Select } from '../../playground/stand-in/message-schema.js';
import type { Interaction } from '../../playground/stand-in/model.js';
import type { StandIn } from '../../playground/stand-in/server.js';
import type { TestChannel } from './discord.js';
import { type SeenMessage, see } from './seen-message.js';
import type { Watcher } from './watcher.js';

/** An option that is undefined is left out. */
export type Options = Readonly<Record<string, OptionValue | Player | TestChannel | undefined>>;

/** A whole label, a pattern for one, or any test. */
export type Matcher<T> = string | RegExp | ((candidate: T) => boolean);

function matches<T extends { label?: string | null }>(candidate: T, matcher: Matcher<T>): boolean {
  if (typeof matcher === 'function') return matcher(candidate);
  const label = candidate.label ?? '';
  return typeof matcher === 'string' ? label === matcher : label.search(matcher) >= 0;
}

function plain(options: Options): Record<string, OptionValue> {
  return Object.fromEntries(
    Object.entries(options).flatMap(([name, value]) => {
      if (value === undefined) return [];
      return [[name, typeof value === 'object' && 'id' in value ? value.id : value]];
    }),
  );
}

/** One user in one channel. Each action is sent at once, and resolves with the bot's answer. */
export class Player {
  constructor(
    private readonly standIn: StandIn,
    private readonly watcher: Watcher,
    readonly id: string,
    readonly name: string,
    readonly channelId: string,
  ) {}

  /** Changes the language of their Discord, in every channel. */
  setLocale(locale: Locale): void {
    this.standIn.world.setLocale(this.id, locale);
  }

  async command(name: string, options: Options = {}): Promise<SeenMessage> {
    const line = { name, options: plain(options) };
    return this.#answer(() => this.standIn.players.type(this.id, this.channelId, line));
  }

  /** Runs a command from the menu on a user. */
  async userCommand(name: string, target: Player): Promise<SeenMessage> {
    const command = { name, targetId: target.id };
    return this.#answer(() => this.standIn.players.useOn(this.id, this.channelId, command));
  }

  async autocomplete(
    name: string,
    focused: string,
    typed = '',
    others: Options = {},
  ): Promise<readonly Choice[]> {
    const line = { name, focused, options: plain({ ...others, [focused]: typed }) };
    const sent = this.standIn.players.type(this.id, this.channelId, line);
    return (await this.watcher.answerTo(sent)).interaction.choices;
  }

  /** Clicks the first enabled button that matches. */
  async click(message: SeenMessage, matcher: Matcher<Button>): Promise<SeenMessage> {
    const customId = message.buttons.find((b) => !b.disabled && matches(b, matcher))?.custom_id;
    if (!customId) {
      const labels = message.buttons.map((b) => `[${b.label}${b.disabled ? ', disabled' : ''}]`);
      throw new Error(`No button ${matcher} among ${labels.join(' ')} under: ${message.text}`);
    }
    return this.#answer(() => this.standIn.players.press(this.id, { message, customId }), message);
  }

  /** Picks from the first enabled menu that has every option. A string may also be a value. */
  async select(
    message: SeenMessage,
    ...matchers: Matcher<Select['options'][number]>[]
  ): Promise<SeenMessage> {
    for (const { custom_id: customId, options, disabled } of message.selects) {
      const values = matchers.flatMap(
        (matcher) => options.find((o) => o.value === matcher || matches(o, matcher))?.value ?? [],
      );
      if (!disabled && values.length === matchers.length) {
        return this.#answer(() =>
          this.standIn.players.press(this.id, { message, customId, values }),
        );
      }
    }
    const labels = message.selects.flatMap(({ options }) => options.map(({ label }) => label));
    throw new Error(`No menu offers ${matchers.join(', ')} among: ${labels.join(', ')}`);
  }

  /** Sends any custom id, offered or not; with values, as a select. */
  async clickRaw(message: SeenMessage, customId: string, values?: string[]): Promise<SeenMessage> {
    return this.#answer(
      () => this.standIn.players.pressUnchecked(this.id, { message, customId, values }),
      message,
    );
  }

  /** The public messages and this player's ephemeral ones, oldest first. */
  sees(): SeenMessage[] {
    const { world } = this.standIn;
    return world.messagesSeenBy(this.id, this.channelId).map((message) => see(world, message));
  }

  async #answer(send: () => Interaction, tapped?: SeenMessage): Promise<SeenMessage> {
    this.watcher.beforeAction();
    if (tapped) this.watcher.beforeTap(`${this.id} ${tapped.id}`);
    const sent = send();
    const { message } = await this.watcher.answerTo(sent);
    if (!message) throw new Error(`${sent.summary} was acknowledged, but left no message`);
    return message;
  }
}
