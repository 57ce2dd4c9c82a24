import type { UserCommand, View } from '../protocol.js';
import { button, byId, element, openDialog } from './dom.js';

type Use = (name: string, targetId: string) => void;

/** Discord's Apps menu on a user, for all the players at once. */
export class UserMenu {
  readonly #opener = byId('apps', HTMLElement);
  #view: View | undefined;

  constructor(private readonly use: Use) {
    this.#opener.addEventListener('click', () => this.#view && this.#open(this.#view));
  }

  show(view: View): void {
    this.#view = view;
    this.#opener.hidden = view.userCommands.length === 0;
  }

  #open({ userCommands, company }: View): void {
    const pick = (name: string, targetId: string) => () => {
      dialog.close();
      this.use(name, targetId);
    };
    const group = ({ name, label }: UserCommand) =>
      element(
        'fieldset',
        { class: 'row' },
        element('legend', {}, label),
        ...company.map((target) => button({ class: 'button' }, pick(name, target.id), target.name)),
      );
    const groups = element('div', { class: 'apps' }, ...userCommands.map(group));
    const dialog = openDialog('sheet', 'Apps on a player', groups);
  }
}
