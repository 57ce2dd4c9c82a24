// What the page and its server say to each other. Types only: the browser never loads this file.

export interface Person {
  readonly id: string;
  readonly name: string;
  readonly role: 'player' | 'moderator' | 'bot';
}

export interface Language {
  /** Discord's code for it, such as `pt-BR`. */
  readonly locale: string;
  /** In the language itself. */
  readonly name: string;
}

export type Value = string | number | boolean;

export interface Upload {
  readonly name: string;
  readonly contentType: string;
  readonly base64: string;
}

export interface Choice {
  readonly name: string;
  readonly value: Value;
}

export interface Option {
  readonly name: string;
  readonly description: string;
  readonly type: 'string' | 'integer' | 'number' | 'boolean' | 'user' | 'channel' | 'file';
  readonly required: boolean;
  readonly autocomplete: boolean;
  /** All that it takes; empty where the player may type freely. */
  readonly choices: readonly Choice[];
  /** Of a number's value, or of a string's length. */
  readonly min?: number;
  readonly max?: number;
}

/** One thing that can be run: a command, or a subcommand under its full name. */
export interface Command {
  readonly name: string;
  readonly description: string;
  readonly options: readonly Option[];
}

/** A command from the menu on a user. */
export interface UserCommand {
  readonly name: string;
  /** In the player's language. */
  readonly label: string;
}

export interface Place {
  readonly id: string;
  readonly kind: 'channel' | 'thread' | 'group';
  readonly name: string;
  /** A thread's channel. The message that it was started on has the thread's own id. */
  readonly parentId?: string;
  /** How many messages there pinged the player since they last looked. */
  readonly pings: number;
}

export interface Picture {
  readonly url: string;
  readonly alt: string;
  readonly size?: { readonly width: number; readonly height: number };
}

export interface Download {
  readonly url: string;
  readonly name: string;
  readonly bytes: number;
}

export interface Embed {
  readonly color?: string;
  readonly author?: string;
  readonly title?: string;
  readonly url?: string;
  readonly description?: string;
  readonly fields: readonly { name: string; value: string; inline: boolean }[];
  readonly image?: Picture;
  readonly thumbnail?: Picture;
  readonly footer?: string;
  readonly time?: number;
}

export interface Label {
  readonly label: string;
  readonly emoji?: string;
}

export interface Button extends Label {
  readonly kind: 'button';
  readonly id: string;
  readonly style: 'primary' | 'secondary' | 'success' | 'danger';
  readonly disabled: boolean;
  /** Makes it a link, which the bot never hears of. */
  readonly url?: string;
}

export interface MenuItem extends Label {
  readonly value: string;
  readonly description?: string;
  readonly chosen: boolean;
}

export interface Menu {
  readonly kind: 'menu';
  readonly id: string;
  readonly placeholder: string;
  readonly items: readonly MenuItem[];
  readonly min: number;
  readonly max: number;
  readonly disabled: boolean;
}

/** The command that a message answers. */
export interface Cause {
  readonly userId: string;
  readonly command: string;
  /** Whom a user command was run on. */
  readonly targetId?: string;
}

export interface Message {
  readonly id: string;
  readonly cause?: Cause;
  readonly private: boolean;
  readonly thinking: boolean;
  readonly mentionsMe: boolean;
  readonly time: number;
  readonly edited: boolean;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly pictures: readonly Picture[];
  readonly downloads: readonly Download[];
  readonly rows: readonly (readonly (Button | Menu)[])[];
  readonly thread?: { readonly name: string; readonly messages: number };
}

/** A place as one player sees it. */
export interface View {
  readonly me: Person;
  /** The language of their Discord, which is one of `languages`. */
  readonly locale: string;
  /** Those to offer first, and the rest of Discord's. */
  readonly languages: Readonly<Record<'main' | 'others', readonly Language[]>>;
  readonly bot: Person;
  readonly players: readonly Person[];
  readonly place: Place;
  /** All that the player can see, with each thread after its channel. */
  readonly places: readonly Place[];
  readonly commands: readonly Command[];
  readonly userCommands: readonly UserCommand[];
  /** The players whom a command here can name. */
  readonly company: readonly Person[];
  readonly messages: readonly Message[];
}

export type Action =
  | { readonly kind: 'watch'; readonly name: string; readonly placeId?: string }
  | { readonly kind: 'setLocale'; readonly locale: string }
  | {
      readonly kind: 'type';
      readonly name: string;
      readonly options: Readonly<Record<string, Value | Upload>>;
      /** Asks for this option's suggestions, and runs nothing. */
      readonly focused?: string;
    }
  | {
      readonly kind: 'press';
      readonly messageId: string;
      readonly controlId: string;
      readonly values?: readonly string[];
    }
  | { readonly kind: 'useOn'; readonly name: string; readonly targetId: string }
  | { readonly kind: 'dismiss'; readonly messageId: string };

export type Outcome =
  | { readonly ok: true; readonly choices: readonly Choice[] }
  | { readonly ok: false; readonly problem: string };

export interface FromPage {
  readonly ticket: number;
  readonly action: Action;
}

/** An outcome always follows the view that shows it. */
export type ToPage =
  | { readonly kind: 'view'; readonly view: View }
  | { readonly kind: 'outcome'; readonly ticket: number; readonly outcome: Outcome };
