import type { Catalogue } from '../locale/catalogue.js';
import type { Translate } from '../locale/translate.js';
import type { Store } from '../store/store.js';

/** Decides whose language a message is in. */
export class Languages {
  constructor(
    readonly catalogue: Catalogue,
    private readonly store: Store,
  ) {}

  /** The locale that a person has chosen, or else their Discord's. */
  localeOf(userId: string, discords: string): string {
    return this.store.preferences.of(userId).language ?? discords;
  }

  /** For a private message. */
  forPerson({ userId, locale }: { readonly userId: string; readonly locale: string }): Translate {
    return this.catalogue.translate(this.localeOf(userId, locale));
  }

  /** For a public message: the server's language, or else that of its game or of whoever asked for it. */
  inPublic({
    guildId,
    locale,
  }: {
    readonly guildId: string | null;
    readonly locale: string;
  }): Translate {
    const chosen = guildId === null ? undefined : this.store.guilds.defaults(guildId).language;
    return this.catalogue.translate(this.catalogue.folderFor(chosen ?? null) ?? locale);
  }
}
