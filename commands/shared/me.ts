import { privately } from '../../src/discord/command.js';
import { UTC } from '../../src/engine/calendar.js';
import type { Catalogue } from '../../src/locale/catalogue.js';
import { quote } from '../../src/screens/text/user-text.js';
import { lines } from '../../src/screens/text/words.js';
import { findZone } from '../../src/screens/text/zones.js';
import { excuseZoneChange } from '../../src/standings/streaks.js';
import { addStartOption, flag, type Subcommand, subcommand, typed } from './definitions.js';
import { AUTO, languageOption } from './language-option.js';
import { describeZone } from './settings.js';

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
        .addStringOption(typed('timezone', t('dicebag-me-timezone-option')))
        .addBooleanOption(flag('pictures', t('dicebag-me-pictures-option')))
        .addBooleanOption(flag('pings', t('dicebag-me-pings-option')));
    },
    run({
      store,
      languages,
      actor: { userId },
      discordLocale,
      flag: given,
      options,
      now,
      t: asked,
    }) {
      const zone = options.timezone && findZone(options.timezone);
      if (options.timezone && !zone)
        return privately(
          `${asked('settings-unknown-zone', { typed: quote(options.timezone) })} ${asked('settings-unchanged')}`,
        );
      const before = store.preferences.of(userId);
      const choiceFor = (wanted?: string) => language.choices.find(({ value }) => value === wanted);
      const locale = choiceFor(options.language)?.value ?? before.language;
      const chosen = {
        pictures: given('pictures') ?? before.pictures,
        pings: given('pings') ?? before.pings,
        language: locale === AUTO ? undefined : locale,
        timezone: zone || before.timezone,
      };
      if (zone) excuseZoneChange(store, { userId }, zone, now());
      if (Object.keys(options).length > 0) store.preferences.set(userId, chosen);
      const t = languages.forPerson({ userId, locale: discordLocale });
      const value = choiceFor(chosen.language)?.name(t) ?? t('dicebag-me-language-auto');
      return privately(
        lines(
          t('me-heading'),
          `- ${t('settings-line', { option: 'language', value })}`,
          `- ${describeZone(t, chosen.timezone ?? UTC, now())}`,
          `- ${t(chosen.pictures ? 'me-pictures-on' : 'me-pictures-off')}`,
          `- ${t(chosen.pings ? 'me-pings-on' : 'me-pings-off')}`,
        ),
      );
    },
  };
}
