import { privately } from '../../src/discord/command.js';
import type { Catalogue } from '../../src/locale/catalogue.js';
import { lines } from '../../src/screens/text/words.js';
import { addStartOption, flag, type Subcommand, subcommand } from './definitions.js';
import { AUTO, languageOption } from './language-option.js';

export function meSubcommand(catalogue: Catalogue): Subcommand {
  const language = languageOption(
    catalogue,
    (t) => t('dicebag-me-language-option'),
    (t) => t('dicebag-me-language-auto'),
  );
  return {
    definition(t) {
      const builder = subcommand('me', t('dicebag-me-command'));
      addStartOption(t, builder, language);
      return builder
        .addBooleanOption(flag('pictures', t('dicebag-me-pictures-option')))
        .addBooleanOption(flag('pings', t('dicebag-me-pings-option')));
    },
    run({ store, languages, actor: { userId }, discordLocale, flag: given, options }) {
      const before = store.preferences.of(userId);
      const choiceFor = (wanted?: string) => language.choices.find(({ value }) => value === wanted);
      const locale = choiceFor(options.language)?.value ?? before.language;
      const chosen = {
        pictures: given('pictures') ?? before.pictures,
        pings: given('pings') ?? before.pings,
        language: locale === AUTO ? undefined : locale,
      };
      if (Object.keys(options).length > 0) store.preferences.set(userId, chosen);
      const t = languages.forPerson({ userId, locale: discordLocale });
      const value = choiceFor(chosen.language)?.name(t) ?? t('dicebag-me-language-auto');
      return privately(
        lines(
          t('me-heading'),
          `- ${t('settings-line', { option: 'language', value })}`,
          `- ${t(chosen.pictures ? 'me-pictures-on' : 'me-pictures-off')}`,
          `- ${t(chosen.pings ? 'me-pings-on' : 'me-pings-off')}`,
        ),
      );
    },
  };
}
