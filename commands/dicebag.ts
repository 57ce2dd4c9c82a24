import { SlashCommandBuilder } from '@discordjs/builders';
import { type Call, type Command, privately, type Reply } from '../src/discord/command.js';
import { byName } from '../src/engine/lists.js';
import type { HostedGame, StartOption } from '../src/screens/presentation.js';
import { FORGOTTEN, forgetScreen, myDataScreen } from '../src/screens/privacy.js';
import { UNKNOWN_COMMAND, UNKNOWN_CONTROL } from '../src/screens/problems/refusals.js';
import { lines } from '../src/screens/text/words.js';
import { addStartOption, PACE_OPTION, subcommand } from './shared/definitions.js';
import { me } from './shared/me.js';
import { banFromBoards, strike, suggestMatches, unstrike } from './shared/sanctions.js';

type Setting = Extract<StartOption, { kind: 'choice' }>;

export function dicebagCommand(games: readonly HostedGame[]): Command {
  const offered = [PACE_OPTION, ...games.flatMap(({ presentation }) => presentation.startOptions)]
    .filter((option) => option.kind === 'choice')
    .filter(({ serverDefault }) => serverDefault);
  const definition = subcommand('settings', "See or change this server's defaults (Manage Server)");
  for (const option of byName(
    'server defaults',
    offered.map((option) => [option.name, option]),
  ).values())
    addStartOption(definition, option);

  return {
    definition: new SlashCommandBuilder()
      .setName('dicebag')
      .setDescription("This server's settings and boards, and your data")
      .addSubcommand(definition)
      .addSubcommand(me.definition)
      .addSubcommand(strike.definition)
      .addSubcommand(banFromBoards.definition)
      .addSubcommand(subcommand('my-data', 'Get all that Dicebag stores about you, as a file'))
      .addSubcommand(subcommand('forget-me', 'Erase all that Dicebag stores about you'))
      .toJSON(),
    run(call) {
      const { userId } = call.actor;
      if (call.subcommand === 'settings') return settings(call, offered);
      if (call.subcommand === 'me') return me.run(call);
      if (call.subcommand === 'strike') return strike.run(call);
      if (call.subcommand === 'ban-from-boards') return banFromBoards.run(call);
      if (call.subcommand === 'forget-me') return privately(forgetScreen(userId));
      if (call.subcommand !== 'my-data') return privately(UNKNOWN_COMMAND);
      return privately(myDataScreen(userId, call.store.people.fileOn(userId)));
    },
    suggest: suggestMatches,
    clicks: {
      unstrike,
      forget({ sessions, actor, args: [userId], inPrivate }) {
        if (userId !== actor.userId || !inPrivate) return privately(UNKNOWN_CONTROL);
        const erased = sessions.maintenance.forget(userId);
        return { kind: 'update', screen: { text: FORGOTTEN }, erased };
      },
    },
  };
}

function settings(
  { store, place: { guildId }, actor, options }: Call,
  offered: readonly Setting[],
): Reply {
  if (guildId === null)
    return privately('Settings belong to a server. Here, give `start` its options.');
  const changes = offered.flatMap(({ name, choices }) =>
    choices.some(({ value }) => value === options[name]) ? [[name, options[name]]] : [],
  );
  if (changes.length > 0 && !actor.manager)
    return privately('Changing the settings takes Manage Server.');

  const defaults = { ...store.guilds.defaults(guildId), ...Object.fromEntries(changes) };
  if (changes.length > 0) store.transaction(() => store.guilds.setDefaults(guildId, defaults));
  const shown = offered.map(({ name, choices }) => {
    const chosen = choices.find(({ value }) => value === defaults[name]) ?? choices[0];
    return `- \`${name}\`: ${chosen?.name}`;
  });
  return privately(lines('Unless `start` says otherwise, games in this server use:', ...shown));
}
