import type { Message, View } from '../../protocol.js';
import type { Act } from '../connection.js';
import { byId } from '../dom.js';
import { Slot } from './slot.js';

const FLASH_TIME = 1500;

/** A place's messages. Only those that changed are drawn again. */
export class MessageList {
  readonly #scroller = byId('scroller', HTMLElement);
  readonly #list = byId('messages', HTMLElement);
  #slots = new Map<string, Slot>();
  #visit = '';

  constructor(private readonly act: Act) {}

  async show(view: View): Promise<void> {
    const before = this.#slots;
    const slots = new Map<string, Slot>();
    const updates = await Promise.all(
      view.messages.map((message) => {
        const slot = before.get(message.id) ?? new Slot(this.act);
        slots.set(message.id, slot);
        return slot.prepare(message, view);
      }),
    );

    for (const update of updates) update();
    for (const [id, slot] of before) if (!slots.has(id)) slot.element.remove();
    for (const [index, { element }] of [...slots.values()].entries()) {
      const there = this.#list.children.item(index);
      if (there !== element) this.#list.insertBefore(element, there);
    }

    const isForMe = (message: Message) => message.private || message.cause?.userId === view.me.id;
    const answer = view.messages.findLast((message) => !before.has(message.id) && isForMe(message));
    const visit = `${view.me.id} ${view.place.id}`;
    if (visit !== this.#visit) this.#scrollToEnd();
    else if (answer) this.#turnTo(slots.get(answer.id));
    this.#slots = slots;
    this.#visit = visit;
  }

  jumpTo(messageId: string): void {
    const element = this.#slots.get(messageId)?.element;
    element?.scrollIntoView({ block: 'nearest' });
    element?.focus({ preventScroll: true });
    element?.animate({ backgroundColor: ['#ffcf3f66', '#ffcf3f00'] }, FLASH_TIME);
  }

  #turnTo(slot: Slot | undefined): void {
    this.#scrollToEnd();
    const typing = document.activeElement?.closest('#composer');
    if (!typing) slot?.element.focus({ preventScroll: true });
  }

  // The scroller is laid out in reverse, so that it holds on to its end as messages grow.
  #scrollToEnd(): void {
    this.#scroller.scrollTop = 0;
  }
}
