import type { Command, View } from '../protocol.js';
import { placeIn, titleOf } from './address.js';
import { button, byId, element } from './dom.js';
import { placeLink } from './links.js';

const welcome = byId('welcome', HTMLElement);
let shown = '';

/** The head of the place. While nothing has been said, it offers a way into each command. */
export function showWelcome(view: View, begin: (command: Command) => void): void {
  const starters = view.messages.length === 0 ? firstOfEach(view.commands) : [];
  const look = JSON.stringify([view.me.id, view.place.id, starters]);
  if (look === shown) return;
  shown = look;

  const starter = (command: Command) =>
    button(
      { class: 'starter' },
      () => begin(command),
      element('b', {}, `/${command.name}`),
      element('span', {}, command.description),
    );
  welcome.replaceChildren(
    ...heading(view),
    element(
      'p',
      {},
      'Type ',
      element('kbd', {}, '/'),
      ' below to see every command',
      starters.length > 0 ? ', or tap one of these to get going.' : '.',
    ),
    ...starters.map(starter),
  );
}

function heading(view: View): HTMLElement[] {
  const { place, bot } = view;
  if (place.kind === 'channel') return [element('h2', {}, `Welcome to ${titleOf(place)}`)];

  const parent = placeIn(view, place.parentId);
  const about = parent
    ? [
        'A thread in ',
        placeLink(view, { placeId: parent.id, messageId: place.id }, {}, titleOf(parent)),
        '.',
      ]
    : [`A group DM. ${bot.name} is no member: each player has added it to their own account.`];
  return [element('h2', {}, place.name), element('p', {}, ...about)];
}

function firstOfEach(commands: readonly Command[]): Command[] {
  const root = (command?: Command) => command?.name.split(' ')[0];
  return commands.filter((command, index) => root(command) !== root(commands[index - 1]));
}
