import type { Person, View } from '../protocol.js';
import { byId, element } from './dom.js';

const seats = byId('seats', HTMLElement);

export function showSeats({ me, players }: View): void {
  if (seats.childElementCount === 0) seats.append(...players.map(seat));
  for (const [index, player] of players.entries()) {
    seats.children[index]?.setAttribute('aria-current', String(player.id === me.id));
  }
}

function seat({ name, role }: Person): HTMLElement {
  return element(
    'a',
    { href: `#${name.toLowerCase()}` },
    element('span', { class: 'avatar', 'aria-hidden': 'true' }, name.charAt(0)),
    name,
    role === 'moderator' && element('abbr', { class: 'tag', title: 'Moderator' }, 'mod'),
  );
}
