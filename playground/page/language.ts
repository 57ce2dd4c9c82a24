import type { Language, View } from '../protocol.js';
import { byId, element } from './dom.js';

const select = byId('language', HTMLSelectElement);

export function onLanguagePicked(listener: (locale: string) => void): void {
  select.addEventListener('change', () => listener(select.value));
}

export function showLanguage({ locale, languages: { main, others } }: View): void {
  if (select.childElementCount === 0) {
    select.append(
      ...main.map(option),
      element('optgroup', { label: 'More' }, ...others.map(option)),
    );
  }
  // Setting it for nothing would move the highlight in a list that is open.
  if (select.value !== locale) select.value = locale;
}

function option({ locale, name }: Language): HTMLElement {
  return element('option', { value: locale, lang: locale }, name);
}
