import { SlashCommandBuilder } from '@discordjs/builders';
import { type Command, privately } from '../src/discord/command.js';
import type { Catalogue } from '../src/locale/catalogue.js';
import type { HostedGame } from '../src/screens/presentation.js';
import { forgetScreen, myDataScreen } from '../src/screens/privacy.js';
import { suggestZones } from '../src/screens/text/zones.js';
import { subcommand } from './shared/definitions.js';
import { meSubcommand } from './shared/me.js';
import { banFromBoards, strike, suggestMatches, unstrike } from './shared/sanctions.js';
import { settingsSubcommand } from './shared/settings.js';

export function dicebagCommand(games: readonly HostedGame[], catalogue: Catalogue): Command {
  const me = meSubcommand(catalogue);
  const settings = settingsSubcommand(games, catalogue);
  return {
    definition(t) {
      return new SlashCommandBuilder()
        .setName('dicebag')
        .setDescription(t('dicebag-command'))
        .addSubcommand(settings.definition(t))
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
      if (call.subcommand === 'settings') return settings.run(call);
      if (call.subcommand === 'me') return me.run(call);
      if (call.subcommand === 'strike') return strike.run(call);
      if (call.subcommand === 'ban-from-boards') return banFromBoards.run(call);
      if (call.subcommand === 'forget-me') return privately(forgetScreen(t, userId));
      if (call.subcommand !== 'my-data') return privately(t('unknown-command'));
      return privately(myDataScreen(t, userId, call.store.people.fileOn(userId)));
    },
    suggest: (call, option) =>
      option === 'timezone' ? suggestZones(call.text(option) ?? '') : suggestMatches(call),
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
