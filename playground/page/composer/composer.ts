import type { Action, Choice, Command, Option, View } from '../../protocol.js';
import { titleOf } from '../address.js';
import type { Act } from '../connection.js';
import { button, byId } from '../dom.js';
import { Files } from './files.js';
import { type Field, type Line, parseLine } from './line.js';
import {
  commandOffers,
  fittingChoices,
  opening,
  optionOffers,
  suggestionRequest,
  valueOffers,
} from './offers.js';
import { Picker } from './picker.js';
import { usage } from './usage.js';
import { readValues } from './values.js';

/** The command line. Its text is all of its state, bar files, so typing and tapping can be mixed freely. */
export class Composer {
  readonly #form = byId('composer', HTMLFormElement);
  readonly #input = byId('line', HTMLInputElement);
  readonly #problem = byId('problem', HTMLElement);
  readonly #picker = new Picker(this.#input, ({ text }) => this.#write(text));
  readonly #files = new Files();
  #commands: readonly Command[] = [];
  #lastSent = '';
  #reading = false;
  /** Rises whenever the picker changes, so that late suggestions are dropped. */
  #turn = 0;

  constructor(private readonly act: Act) {
    const input = this.#input;
    input.addEventListener('input', () => this.#suggest());
    input.addEventListener('click', () => this.#suggest());
    input.addEventListener('keydown', (event) => {
      if (!event.isComposing && this.#handleKey(event)) event.preventDefault();
    });
    byId('browse', HTMLElement).addEventListener('click', () => this.#write('/'));
    this.#form.addEventListener('submit', (event) => {
      event.preventDefault();
      void this.#send();
    });
    // A tap on the picker must not take the focus, and with it a phone's keyboard, from the line.
    this.#form.addEventListener('mousedown', (event) => {
      if (event.target !== input) event.preventDefault();
    });
    this.#form.addEventListener('focusout', ({ relatedTarget }) => {
      if (!(relatedTarget instanceof Node && this.#form.contains(relatedTarget))) this.#close();
    });
    // As on Discord, a command that is mentioned in a message fills the line when it is tapped.
    addEventListener('click', ({ target }) => {
      const name = target instanceof HTMLElement && target.dataset.command;
      const command = this.#commands.find((one) => one.name === name);
      if (command) this.#write(opening(command));
    });
    addEventListener('keydown', ({ key }) => {
      if (key === '/' && !document.querySelector('dialog')) input.focus();
    });
  }

  show({ commands, place }: View): void {
    this.#commands = commands;
    this.#input.placeholder = `Type / in ${titleOf(place)}`;
  }

  /** Runs the command, or starts its line if it needs more. */
  begin(command: Command): void {
    if (command.options.some(({ required }) => required)) {
      this.#write(opening(command));
      return;
    }
    this.#input.value = opening(command);
    void this.#send();
  }

  /** Resolves with whether the bot answered, and says so if it did not. */
  async run(action: Action): Promise<boolean> {
    this.#problem.textContent = '';
    this.#form.ariaBusy = 'true';
    const outcome = await this.act(action);
    this.#form.ariaBusy = 'false';
    if (!outcome.ok) this.#problem.textContent = outcome.problem;
    return outcome.ok;
  }

  /** Whether the key was used. */
  #handleKey({ key, shiftKey }: KeyboardEvent): boolean {
    const picker = this.#picker;
    const completes = key === 'Tab' && !shiftKey;
    const offer = completes ? (picker.active ?? picker.first) : key === 'Enter' && picker.active;
    if (offer) this.#write(offer.text);
    else if (key === 'Escape') this.#close();
    else if (key === 'ArrowUp' && this.#input.value === '') this.#write(this.#lastSent);
    else if (key === 'ArrowUp' || key === 'ArrowDown') picker.move(key === 'ArrowUp' ? -1 : 1);
    else return false;
    return true;
  }

  #write(text: string): void {
    this.#input.value = text;
    this.#input.focus();
    this.#input.setSelectionRange(text.length, text.length);
    this.#input.scrollLeft = this.#input.scrollWidth;
    void this.#suggest();
  }

  #close(): void {
    this.#turn++;
    this.#picker.close();
  }

  async #suggest(): Promise<void> {
    const text = this.#input.value;
    const line = parseLine(text, this.#commands);
    this.#close();
    this.#problem.textContent = '';
    if (line) {
      await this.#suggestWithin(text, line);
    } else if (text.trim() !== '') {
      this.#picker.show(commandOffers(text, this.#commands), []);
      this.#picker.move(1);
    }
  }

  async #suggestWithin(text: string, line: Line): Promise<void> {
    const turn = this.#turn;
    const field = fieldAtCaret(text, line, this.#input.selectionStart ?? text.length);
    const add = ({ name }: Option) => this.#write(`${text.trimEnd()} ${name}:`);
    const show = (choices: readonly Choice[], note?: string) => {
      const values = field ? valueOffers(text, line, field, choices) : [];
      const names = field || line.stray ? optionOffers(text, line) : [];
      this.#picker.show(
        [...values, ...names],
        [
          ...usage(line, field, add),
          field?.option.type === 'file' && this.#fileButton(text, line, field),
          note,
        ],
      );
    };
    show(field ? fittingChoices(field) : []);
    if (!field?.option.autocomplete) return;

    const outcome = await this.act(suggestionRequest(line, field));
    if (turn !== this.#turn) return;
    if (!outcome.ok) show([], 'The suggestions did not load.');
    else show(outcome.choices, outcome.choices.length === 0 ? 'No suggestions.' : undefined);
  }

  #fileButton(text: string, line: Line, field: Field): HTMLElement {
    const fill = (name: string) => {
      const [offer] = valueOffers(text, line, field, [{ name, value: name }]);
      if (offer) this.#write(offer.text);
    };
    const choose = () => this.#files.choose(field.option.name, fill);
    return button({ class: 'chip required' }, choose, 'Choose a file…');
  }

  async #send(): Promise<void> {
    const text = this.#input.value.trim();
    if (text === '' || this.#reading) return;
    const line = parseLine(text, this.#commands);
    this.#close();
    const options = line
      ? await this.#read(line)
      : 'That is not a command. Type / to see them all.';
    this.#problem.textContent = typeof options === 'string' ? options : '';
    if (!line || typeof options === 'string') return;

    this.#lastSent = text;
    this.#input.value = '';
    // A phone's keyboard would cover the answer.
    if (matchMedia('(pointer: coarse)').matches) this.#input.blur();
    const answered = await this.run({ kind: 'type', name: line.command.name, options });
    if (!answered) this.#input.value ||= text;
  }

  async #read(line: Line): ReturnType<Files['attach']> {
    const values = readValues(line);
    if (typeof values === 'string') return values;
    this.#reading = true;
    const options = await this.#files.attach(line.command, values);
    this.#reading = false;
    return options;
  }
}

/** None once a value has been closed with a space. */
function fieldAtCaret(text: string, { fields }: Line, caret: number): Field | undefined {
  const field = fields.findLast(({ start }) => start < caret);
  const closed = field?.text !== '' && caret === text.length && text.endsWith(' ');
  return closed ? undefined : field;
}
