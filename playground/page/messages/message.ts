import type { Message, View } from '../../protocol.js';
import { button, element } from '../dom.js';
import { placeLink } from '../links.js';
import { markdown } from '../markdown/render.js';
import { timeElement } from '../time.js';
import { download, gallery } from './attachments.js';
import { controlRows, type Press } from './controls.js';
import { embedElement } from './embed.js';

export interface Handlers {
  readonly press: Press;
  dismiss(): void;
}

/** What goes inside a message's element. */
export function messageBody(message: Message, view: View, handlers: Handlers): HTMLElement {
  const { content, embeds, pictures, downloads, rows } = message;
  return element(
    'div',
    { class: 'body' },
    heading(message, view),
    element(
      'div',
      { class: 'words' },
      message.thinking && element('p', { class: 'thinking' }, `${view.bot.name} is thinking…`),
      content !== '' && markdown(content, view),
      ...embeds.map((embed) => embedElement(embed, view)),
      ...downloads.map(download),
    ),
    pictures.length > 0 && gallery(pictures),
    rows.length > 0 && controlRows(rows, view, handlers.press),
    threadLink(message, view),
    message.private &&
      element(
        'footer',
        {},
        `Only you can see this, ${view.me.name} · `,
        button({ class: 'dismiss' }, handlers.dismiss, 'Dismiss'),
      ),
  );
}

function threadLink({ id, thread }: Message, view: View): HTMLElement | undefined {
  if (!thread) return undefined;
  const count = `${thread.messages} ${thread.messages === 1 ? 'message' : 'messages'} ›`;
  return placeLink(
    view,
    { placeId: id },
    { class: 'thread-link' },
    element('b', {}, thread.name),
    element('span', {}, count),
  );
}

function heading({ cause, time, edited }: Message, { bot, players }: View): HTMLElement {
  const caller = players.find(({ id }) => id === cause?.userId);
  const target = players.find(({ id }) => id === cause?.targetId);
  const used = target ? `${cause?.command} on ${target.name}` : `/${cause?.command}`;
  const today = new Date(time).toDateString() === new Date().toDateString();
  return element(
    'header',
    {},
    element('b', {}, bot.name),
    element('span', { class: 'tag' }, 'bot'),
    timeElement(time, today ? 't' : 's'),
    edited && element('span', {}, '(edited)'),
    caller && element('span', {}, `${caller.name} used ${used}`),
  );
}
