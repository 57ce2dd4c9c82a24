import type { Person, View } from '../protocol.js';
import { makeAddress } from './address.js';
import { byId, element } from './dom.js';

const seats = byId('seats', HTMLElement);

export function showSeats({ me, players, place }: View): void {
  if (seats.childElementCount === 0) seats.append(...players.map(seat));
  for (const [index, player] of players.entries()) {
    const link = seats.children[index];
    link?.setAttribute('aria-current', String(player.id === me.id));
    link?.setAttribute('href', makeAddress({ name: player.name, placeId: place.id }));
  }
}

function seat({ name, role }: Person): HTMLElement {
  return element(
    'a',
    {},
    element('span', { class: 'avatar', 'aria-hidden': 'true' }, name.charAt(0)),
    name,
    role === 'moderator' && element('abbr', { class: 'tag', title: 'Moderator' }, 'mod'),
  );
}
