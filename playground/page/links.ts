import type { View } from '../protocol.js';
import { makeAddress, parseDiscordLink, placeIn } from './address.js';
import { type Attributes, type Child, element, link } from './dom.js';

interface Target {
  readonly placeId: string;
  readonly messageId?: string;
}

/** It leads nowhere if the viewer cannot see the place. */
export function placeLink(
  view: View,
  target: Target,
  attributes: Attributes,
  ...children: readonly Child[]
): HTMLElement {
  const way = placeIn(view, target.placeId)
    ? { href: makeAddress({ name: view.me.name, ...target }) }
    : { role: 'link', 'aria-disabled': 'true', title: 'No access' };
  return element('a', { ...attributes, ...way }, ...children);
}

export function placeMention(view: View, target: Target): HTMLElement {
  const place = placeIn(view, target.placeId);
  const text = place ? `#${place.name}${target.messageId ? ' › message' : ''}` : 'No access';
  return placeLink(view, target, { class: 'mention' }, text);
}

/** A link into Discord stays in the page, and any other opens a tab. */
export function anyLink(
  view: View,
  url: string,
  attributes: Attributes,
  ...children: readonly Child[]
): HTMLElement {
  const target = parseDiscordLink(url);
  return target
    ? placeLink(view, target, attributes, ...children)
    : link(url, attributes, ...children);
}

/** Whether such a message is drawn differently for another viewer, or once there are other places. */
export const namesAPlace = (json: string): boolean => /<#\d|discord\.com\/channels\//.test(json);
