import { byId, type Child, element } from '../dom.js';
import type { Offer } from './offers.js';

/** The list above the command line. The keyboard never leaves the line while it is open. */
export class Picker {
  readonly #box = byId('picker', HTMLElement);
  readonly #list = byId('offers', HTMLElement);
  readonly #usage = byId('usage', HTMLElement);
  #offers: readonly Offer[] = [];
  #active = -1;

  constructor(
    private readonly input: HTMLInputElement,
    private readonly pick: (offer: Offer) => void,
  ) {}

  get active(): Offer | undefined {
    return this.#offers[this.#active];
  }

  get first(): Offer | undefined {
    return this.#offers[0];
  }

  show(offers: readonly Offer[], usage: readonly Child[]): void {
    this.#offers = offers;
    this.#list.replaceChildren(...offers.map((offer, index) => this.#row(offer, index)));
    this.#list.scrollTop = 0;
    this.#usage.replaceChildren(...usage.filter((child) => child !== undefined && child !== false));
    this.#box.hidden = offers.length === 0 && !this.#usage.hasChildNodes();
    this.input.ariaExpanded = String(offers.length > 0);
    this.#activate(-1);
  }

  close(): void {
    this.show([], []);
  }

  move(by: 1 | -1): void {
    const { length } = this.#offers;
    const from = this.#active === -1 && by === -1 ? 0 : this.#active;
    if (length > 0) this.#activate((from + by + length) % length);
  }

  #activate(active: number): void {
    this.#active = active;
    for (const [index, row] of [...this.#list.children].entries()) {
      row.ariaSelected = String(index === active);
    }
    const row = this.#list.children[active];
    this.input.setAttribute('aria-activedescendant', row?.id ?? '');
    row?.scrollIntoView({ block: 'nearest' });
  }

  #row(offer: Offer, index: number): HTMLElement {
    const row = element(
      'div',
      { id: `offer-${index}`, role: 'option' },
      element('b', {}, offer.label),
      offer.detail !== '' && element('span', {}, offer.detail),
    );
    row.addEventListener('click', () => this.pick(offer));
    return row;
  }
}
