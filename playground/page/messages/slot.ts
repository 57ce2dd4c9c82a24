import type { Action, Message, View } from '../../protocol.js';
import type { Act } from '../connection.js';
import { element } from '../dom.js';
import { namesAPlace } from '../links.js';
import { messageBody } from './message.js';

const CONTROLS = '.controls :is(button, a):not(:disabled)';
const PICTURE_PATIENCE = 500;

/** One message's place in the channel, which stays put while the bot edits what is in it. */
export class Slot {
  readonly element = element('article', { class: 'message', tabindex: -1 });
  readonly #problem = element('p', { class: 'problem', role: 'alert' });
  #look = '';

  constructor(private readonly act: Act) {}

  /** Gets ready to show the message. The function it resolves with puts it on the page. */
  async prepare(message: Message, view: View): Promise<() => void> {
    const look = lookOf(message, view);
    if (look === this.#look) return () => {};

    const messageId = message.id;
    const body = messageBody(message, view, {
      press: (controlId, values) => this.#send({ kind: 'press', messageId, controlId, values }),
      dismiss: () => this.#send({ kind: 'dismiss', messageId }),
    });
    if (this.element.isConnected) await picturesLoaded(body);
    return () => {
      this.#look = look;
      this.element.classList.toggle('private', message.private);
      this.element.classList.toggle('mentions-me', message.mentionsMe);
      this.#replace(body);
    };
  }

  async #send(action: Action): Promise<void> {
    if (this.element.ariaBusy === 'true') return;
    this.element.ariaBusy = 'true';
    this.#problem.textContent = '';
    const outcome = await this.act(action);
    this.element.ariaBusy = 'false';
    if (!outcome.ok) this.#problem.textContent = outcome.problem;
  }

  /** Keeps the keyboard's place: on the control of the same name, or else on the first. */
  #replace(body: HTMLElement): void {
    const focused = this.element.querySelector(':focus');
    this.#problem.textContent = '';
    this.element.replaceChildren(body, this.#problem);
    if (!focused) return;
    const controls = [...body.querySelectorAll<HTMLElement>(CONTROLS)];
    const same = controls.find(({ textContent }) => textContent === focused.textContent);
    (same ?? controls[0] ?? this.element).focus({ preventScroll: true });
  }
}

function lookOf(message: Message, { me, places }: View): string {
  const json = JSON.stringify(message);
  if (!message.thread && !namesAPlace(json)) return json;
  return [json, me.id, ...places.map(({ id }) => id)].join();
}

/** So that an edit does not blink. A tab in the background may never decode them. */
function picturesLoaded(body: HTMLElement): Promise<unknown> {
  return Promise.race([
    Promise.allSettled([...body.querySelectorAll('img')].map((image) => image.decode())),
    new Promise((resolve) => setTimeout(resolve, PICTURE_PATIENCE)),
  ]);
}
