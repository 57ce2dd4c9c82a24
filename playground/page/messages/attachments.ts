import type { Download, Picture } from '../../protocol.js';
import { button, element, link, openDialog } from '../dom.js';

const kilobytes = new Intl.NumberFormat('en', {
  style: 'unit',
  unit: 'kilobyte',
  maximumFractionDigits: 1,
});

export function gallery(pictures: readonly Picture[]): HTMLElement {
  const tiles = pictures.map((picture, index) =>
    // The page fetches nothing from outside, so a picture hosted elsewhere is only a link.
    picture.url.startsWith('/')
      ? button(
          { class: pictures.length > 1 ? 'picture tile' : 'picture' },
          () => enlarge(pictures, index),
          image(picture),
        )
      : link(picture.url, {}, picture.alt),
  );
  return element('div', { class: 'gallery', 'data-count': pictures.length }, ...tiles);
}

export function download({ url, name, bytes }: Download): HTMLElement {
  return element(
    'a',
    { class: 'download', href: url, download: name },
    element('b', {}, name),
    element('small', {}, kilobytes.format(Math.max(bytes / 1000, 0.1))),
  );
}

function image({ url, alt, size }: Picture): HTMLImageElement {
  return element('img', { src: url, alt, ...size });
}

function enlarge(pictures: readonly Picture[], first: number): void {
  const figure = element('figure');
  let index = first;
  function turn(by: number): void {
    index = (index + by + pictures.length) % pictures.length;
    const picture = pictures[index];
    if (!picture) return;
    const caption = element('figcaption', {}, picture.alt);
    figure.replaceChildren(image({ ...picture, alt: '' }), caption);
  }
  turn(0);
  const turner = (label: string, by: number) => button({ class: 'button' }, () => turn(by), label);
  const turners = element('footer', {}, turner('Previous', -1), turner('Next', 1));
  const dialog = openDialog('lightbox', 'Picture', figure, pictures.length > 1 && turners);
  dialog.addEventListener('keydown', ({ key }) => {
    if (key === 'ArrowLeft') turn(-1);
    if (key === 'ArrowRight') turn(1);
  });
}
