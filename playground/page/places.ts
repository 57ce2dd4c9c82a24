import type { Place, View } from '../protocol.js';
import { byId, element } from './dom.js';
import { placeLink } from './links.js';

const SIGNS = { channel: '#', thread: '↳', group: '@' };

const panel = byId('panel', HTMLElement);
const list = byId('places', HTMLElement);
const opener = byId('open-panel', HTMLElement);
let shown = '';

// On a phone the panel is a popover. Left to close itself, it would let the tap that closes it
// through to whatever lies under it, which may be a move.
addEventListener('click', ({ target }) => {
  if (!(target instanceof Element) || target === opener) return;
  if (!panel.contains(target) || target.closest('a, button')) panel.togglePopover(false);
});
addEventListener('keydown', ({ key }) => key === 'Escape' && panel.togglePopover(false));

export function showPlaces(view: View): void {
  const look = JSON.stringify([view.me, view.place.id, view.places]);
  if (look === shown) return;
  shown = look;

  const focused = list.querySelector(':focus')?.getAttribute('href');
  const links = view.places.map((place) => row(view, place));
  list.replaceChildren(...links);
  links.find((one) => one.getAttribute('href') === focused)?.focus();

  const pings = view.places.reduce((sum, place) => sum + place.pings, 0);
  opener.ariaLabel = pings > 0 ? `Places, ${unread(pings)}` : 'Places';
  opener.replaceChildren('#', pings > 0 ? badge(pings) : '');
}

function row(view: View, { id, kind, name, pings }: Place): HTMLElement {
  return placeLink(
    view,
    { placeId: id },
    { class: kind, title: name, 'aria-current': String(id === view.place.id) },
    element('span', { class: 'sign', 'aria-hidden': 'true' }, SIGNS[kind]),
    element('span', { class: 'name' }, name),
    pings > 0 && badge(pings),
  );
}

const unread = (pings: number) => `${pings} unread ${pings === 1 ? 'ping' : 'pings'}`;

function badge(pings: number): HTMLElement {
  return element('span', { class: 'badge', role: 'img', 'aria-label': unread(pings) }, `${pings}`);
}
