import type { Scene, Still } from '../drawing/scene.js';
import { chunks } from '../engine/lists.js';

export interface Picture {
  /** The file's name without its ending. */
  readonly name: string;
  readonly alt: string;
  /** For someone who plays in words, where there is more to say than alt text can hold. */
  words?(): string;
  /** Pictures with equal keys look the same, so need not be drawn or sent again. */
  readonly key: string;
  scene(): Scene;
  /** If it has these it is sent as a GIF, and `scene` is how it ends. */
  readonly stills?: readonly Still[];
}

export interface Button {
  /** For a link, its address. */
  readonly id: string;
  readonly label: string;
  readonly emoji?: string;
  readonly style?: 'primary' | 'secondary' | 'success' | 'danger' | 'link';
  readonly disabled?: boolean;
}

export interface Menu {
  readonly id: string;
  readonly placeholder: string;
  readonly options: readonly {
    readonly value: string;
    readonly label: string;
    readonly emoji?: string;
  }[];
}

export const ROWS = 5;
export const BUTTONS_PER_ROW = 5;
export const MENU_OPTIONS = 25;

export type Row = readonly Button[] | Menu;

/** One message, in Discord's markdown. Empty rows are left out. */
export interface Screen {
  readonly text: string;
  readonly pictures?: readonly Picture[];
  readonly rows?: readonly Row[];
  /** A text file to download. */
  readonly file?: { readonly name: string; readonly text: string };
  /** The only users whom a mention in the text may notify. */
  readonly pings?: readonly string[];
}

/** A link to a channel of a server, or to a message there. */
export function linkButton(label: string, ...ids: readonly string[]): Button {
  return { id: `https://discord.com/channels/${ids.join('/')}`, label, style: 'link' };
}

/** One suggestion of autocomplete. */
export interface Choice {
  readonly name: string;
  readonly value: string;
}

export function withNotice(notice: string | undefined, screen: Screen): Screen {
  return notice === undefined ? screen : { ...screen, text: `> ${notice}\n${screen.text}` };
}

/** In a row of their own, or else in spare places from the last row up, so that the rest stay put. */
export function withButtons(given: readonly Row[], buttons: readonly Button[]): Row[] {
  const rows = given.filter((row) => 'options' in row || row.length > 0);
  const own = chunks(buttons, BUTTONS_PER_ROW);
  if (rows.length + own.length <= ROWS) return [...rows, ...own];
  const left = [...buttons];
  return rows
    .toReversed()
    .map((row) =>
      'options' in row ? row : [...row, ...left.splice(0, BUTTONS_PER_ROW - row.length)],
    )
    .reverse();
}
