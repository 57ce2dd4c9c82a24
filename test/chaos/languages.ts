import { Catalogue } from '../../src/locale/catalogue.js';

const catalogue = new Catalogue(({ id, reason }) => {
  throw new Error(`${id}: ${reason}`);
});

/** Parties speak them in turn, and a junk command may switch a whole server to any of them. */
export const LANGUAGES = catalogue.locales.map((locale) => catalogue.translate(locale));
