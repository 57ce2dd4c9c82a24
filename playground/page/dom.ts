export type Child = Node | string | false | undefined;

export type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

/** The page's only way of making elements. Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: readonly Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) {
      made.setAttribute(name, value === true ? '' : String(value));
    }
  }
  made.append(...children.filter((child) => child !== undefined && child !== false));
  return made;
}

export function button(
  attributes: Attributes,
  onClick: () => void,
  ...children: readonly Child[]
): HTMLButtonElement {
  const made = element('button', { type: 'button', ...attributes }, ...children);
  made.addEventListener('click', onClick);
  return made;
}

export function link(href: string, attributes: Attributes, ...children: readonly Child[]) {
  return element('a', { href, target: '_blank', rel: 'noreferrer', ...attributes }, ...children);
}

export function byId<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no #${id}`);
  return found;
}

/** Opens at once, and is gone after Close, Escape or a tap outside it. */
export function openDialog(kind: string, title: string, ...children: readonly Child[]) {
  const close = button({ class: 'close', 'aria-label': 'Close' }, () => dialog.close(), '✕');
  const heading = element('header', {}, element('h2', {}, title), close);
  const body = element('div', {}, heading, ...children);
  const dialog: HTMLDialogElement = element('dialog', { class: kind, 'aria-label': title }, body);
  dialog.addEventListener('click', ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
