import type { Embed, View } from '../../protocol.js';
import { element } from '../dom.js';
import { anyLink } from '../links.js';
import { inlineMarkdown, markdown } from '../markdown/render.js';
import { timeElement } from '../time.js';
import { gallery } from './attachments.js';

export function embedElement(embed: Embed, view: View): HTMLElement {
  const { author, url, description, image, thumbnail, footer, time } = embed;
  const title = inlineMarkdown(embed.title ?? '', view);
  const fields = embed.fields.map(({ name, value, inline }) =>
    element(
      'div',
      { class: inline ? 'inline' : undefined },
      element('dt', {}, ...inlineMarkdown(name, view)),
      element('dd', {}, markdown(value, view)),
    ),
  );
  const made = element(
    'section',
    { class: 'embed' },
    thumbnail && element('div', { class: 'thumbnail' }, gallery([thumbnail])),
    author && element('p', { class: 'author' }, author),
    title.length > 0 && element('h3', {}, ...(url ? [anyLink(view, url, {}, ...title)] : title)),
    description && markdown(description, view),
    fields.length > 0 && element('dl', {}, ...fields),
    image && gallery([image]),
    element(
      'footer',
      {},
      footer && element('span', {}, footer),
      time !== undefined && timeElement(time, 'f'),
    ),
  );
  made.style.borderLeftColor = embed.color ?? '';
  return made;
}
