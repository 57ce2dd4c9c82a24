import type { Button, Label, Menu, MenuItem, Message, View } from '../../protocol.js';
import { button, type Child, element, openDialog } from '../dom.js';
import { anyLink } from '../links.js';

export type Press = (controlId: string, values?: readonly string[]) => void;

export function controlRows(rows: Message['rows'], view: View, press: Press): HTMLElement {
  const control = (one: Button | Menu) =>
    one.kind === 'menu' ? menuElement(one, press) : buttonElement(one, view, press);
  const made = rows.map((row) => element('div', { class: 'row' }, ...row.map(control)));
  const controls = element('div', { class: 'controls' }, ...made);
  controls.addEventListener('click', dropSecondClick, { capture: true });
  return controls;
}

// The bot answers so fast that a double click's second half would land on the next screen.
function dropSecondClick(event: PointerEvent): void {
  if (event.pointerType === 'mouse' && event.detail === 2) event.stopPropagation();
}

function words({ emoji, label }: Label): Child[] {
  const hidden = label ? 'true' : undefined;
  return [emoji && element('span', { class: 'emoji', 'aria-hidden': hidden }, emoji), label];
}

function buttonElement(control: Button, view: View, press: Press): HTMLElement {
  const { id, style, url, disabled } = control;
  const look = { class: `button ${style}` };
  if (url && !disabled)
    return anyLink(view, url, look, element('span', {}, ...words(control), ' ↗'));
  return button({ ...look, disabled }, () => press(id), element('span', {}, ...words(control)));
}

// Not a <select>: there an arrow key picks the next item at once, which here would be a move.
function menuElement(menu: Menu, press: Press): HTMLElement {
  const chosen = menu.items.filter((item) => item.chosen).map(({ label }) => label);
  return button(
    { class: 'menu', disabled: menu.disabled, 'aria-haspopup': 'dialog' },
    () => openMenu(menu, (values) => press(menu.id, values)),
    chosen.join(', ') || menu.placeholder,
  );
}

function openMenu({ placeholder, items, min, max }: Menu, pick: (values: string[]) => void): void {
  const several = max > 1 || min === 0;
  const ticked = new Set(items.filter(({ chosen }) => chosen).map(({ value }) => value));

  function finish(values: string[]): void {
    dialog.close();
    pick(values);
  }
  function itemElement(item: MenuItem): HTMLElement {
    const inside = [...words(item), item.description && element('small', {}, item.description)];
    if (!several) return button({ class: 'item' }, () => finish([item.value]), ...inside);
    const box = element('input', { type: 'checkbox', checked: item.chosen });
    box.addEventListener('change', () => {
      if (!ticked.delete(item.value)) ticked.add(item.value);
      checkCount();
    });
    return element('label', { class: 'item' }, box, ...inside);
  }
  function checkCount(): void {
    done.disabled = ticked.size < min || ticked.size > max;
  }

  const done = button({ class: 'button primary' }, () => finish([...ticked]), 'Done');
  const count = min === max ? `Pick ${max}` : `Pick ${min} to ${max}`;
  const list = element('div', { class: 'items' }, ...items.map(itemElement));
  const footer = several && element('footer', {}, count, done);
  const dialog = openDialog('sheet', placeholder, list, footer);
  checkCount();

  const stops = [...list.querySelectorAll<HTMLElement>('button, input')];
  stops[0]?.focus();
  list.addEventListener('keydown', (event) => {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    const at = stops.findIndex((stop) => stop.matches(':focus'));
    stops.at((at + (event.key === 'ArrowDown' ? 1 : -1)) % stops.length)?.focus();
  });
}
