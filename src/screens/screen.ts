import type { Scene } from '../drawing/scene.js';

export interface Picture {
  /** The file's name without its ending. */
  readonly name: string;
  readonly alt: string;
  /** Pictures with equal keys look the same, so need not be drawn or sent again. */
  readonly key: string;
  scene(): Scene;
}

export interface Button {
  readonly id: string;
  readonly label: string;
  readonly emoji?: string;
  readonly style?: 'primary' | 'secondary' | 'success' | 'danger';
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

/** One suggestion of autocomplete. */
export interface Choice {
  readonly name: string;
  readonly value: string;
}

export function withNotice(notice: string | undefined, screen: Screen): Screen {
  return notice === undefined ? screen : { ...screen, text: `> ${notice}\n${screen.text}` };
}
