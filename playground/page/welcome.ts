import type { Command, View } from '../protocol.js';
import { button, byId, element } from './dom.js';

const welcome = byId('welcome', HTMLElement);
let shown = '';

/** The head of the channel. While nothing has been said, it offers a way into each command. */
export function showWelcome(view: View, begin: (command: Command) => void): void {
  const starters = view.messages.length === 0 ? firstOfEach(view.commands) : [];
  const look = JSON.stringify(starters);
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
    element('h2', {}, `Welcome to #${view.channel.name}`),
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

function firstOfEach(commands: readonly Command[]): Command[] {
  const root = (command?: Command) => command?.name.split(' ')[0];
  return commands.filter((command, index) => root(command) !== root(commands[index - 1]));
}
