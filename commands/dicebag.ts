import { SlashCommandBuilder } from '@discordjs/builders';
import { type Call, type Command, privately, type Reply } from '../src/discord/command.js';
import { byName } from '../src/engine/lists.js';
import type { Catalogue } from '../src/locale/catalogue.js';
import type { HostedGame } from '../src/screens/presentation.js';
import { forgetScreen, myDataScreen } from '../src/screens/privacy.js';
import { lines } from '../src/screens/text/words.js';
import { addStartOption, PACE_OPTION, subcommand } from './shared/definitions.js';
import { languageOption, type Setting } from './shared/language-option.js';
import { meSubcommand } from './shared/me.js';
import { banFromBoards, strike, suggestMatches, unstrike } from './shared/sanctions.js';

export function dicebagCommand(games: readonly HostedGame[], catalogue: Catalogue): Command {
  const me = meSubcommand(catalogue);
  const offered = serverSettings(games, catalogue);
  return {
    definition(t) {
      const definition = subcommand('settings', t('dicebag-settings-command'));
      for (const option of offered) addStartOption(t, definition, option);
      return new SlashCommandBuilder()
        .setName('dicebag')
        .setDescription(t('dicebag-command'))
        .addSubcommand(definition)
        .addSubcommand(me.definition(t))
        .addSubcommand(strike.definition(t))
        .addSubcommand(banFromBoards.definition(t))
        .addSubcommand(subcommand('my-data', t('dicebag-my-data-command')))
        .addSubcommand(subcommand('forget-me', t('dicebag-forget-me-command')))
        .toJSON();
    },
    run(call) {
      const { t, actor } = call;
      const { userId } = actor;
      if (call.subcommand === 'settings') return settings(call, offered);
      if (call.subcommand === 'me') return me.run(call);
      if (call.subcommand === 'strike') return strike.run(call);
      if (call.subcommand === 'ban-from-boards') return banFromBoards.run(call);
      if (call.subcommand === 'forget-me') return privately(forgetScreen(t, userId));
      if (call.subcommand !== 'my-data') return privately(t('unknown-command'));
      return privately(myDataScreen(t, userId, call.store.people.fileOn(userId)));
    },
    suggest: suggestMatches,
    clicks: {
      unstrike,
      forget({ t, sessions, actor, args: [userId], inPrivate }) {
        if (userId !== actor.userId || !inPrivate) return privately(t('unknown-control'));
        const erased = sessions.maintenance.forget(userId);
        return { kind: 'update', screen: { text: t('privacy-forgotten') }, erased };
      },
    },
  };
}

function serverSettings(games: readonly HostedGame[], catalogue: Catalogue): Setting[] {
  const defaults = [PACE_OPTION, ...games.flatMap(({ presentation }) => presentation.startOptions)]
    .filter((option) => option.kind === 'choice')
    .filter(({ serverDefault }) => serverDefault);
  const language = languageOption(
    catalogue,
    (t) => t('dicebag-settings-language-option'),
    (t) => t('dicebag-settings-language-auto'),
  );
  const named = [...defaults, language].map((option) => [option.name, option] as const);
  return [...byName('server defaults', named).values()];
}

function settings(
  { t, store, place: { guildId }, actor, options }: Call,
  offered: readonly Setting[],
): Reply {
  if (guildId === null) return privately(t('settings-need-server'));
  const changes = offered.flatMap(({ name, choices }) =>
    choices.some(({ value }) => value === options[name]) ? [[name, options[name]]] : [],
  );
  if (changes.length > 0 && !actor.manager) return privately(t('settings-need-manager'));
  const defaults = { ...store.guilds.defaults(guildId), ...Object.fromEntries(changes) };
  if (changes.length > 0) store.transaction(() => store.guilds.setDefaults(guildId, defaults));
  const shown = offered.map(({ name, choices }) => {
    const chosen = choices.find(({ value }) => value === defaults[name]) ?? choices[0];
    return `- ${t('settings-line', { option: name, value: chosen?.name(t) ?? '' })}`;
  });
  return privately(lines(t('settings-heading'), ...shown));
}
