import type { Place, View } from '../protocol.js';

/** As in `#ann/PLACE/MESSAGE`, so that each tab keeps its own player and place through a reload. */
export interface Address {
  readonly name: string;
  readonly placeId?: string;
  readonly messageId?: string;
}

const DISCORD_LINK = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?\/?$/;

export function parseAddress(hash: string): Address {
  const [name = '', placeId, messageId] = hash.slice(1).split('/');
  return { name, placeId, messageId };
}

export function makeAddress({ name, placeId, messageId }: Address): string {
  return `#${[name.toLowerCase(), placeId, messageId].filter(Boolean).join('/')}`;
}

/** Where a link into Discord points, if the URL is one. */
export function parseDiscordLink(url: string): { placeId: string; messageId?: string } | undefined {
  const [, placeId, messageId] = DISCORD_LINK.exec(url) ?? [];
  return placeId ? { placeId, messageId } : undefined;
}

export const placeIn = ({ places }: View, placeId: string | undefined): Place | undefined =>
  places.find(({ id }) => id === placeId);

export const titleOf = ({ kind, name }: Place): string => (kind === 'channel' ? `#${name}` : name);
