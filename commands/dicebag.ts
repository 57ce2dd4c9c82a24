import { SlashCommandBuilder } from '@discordjs/builders';
import { type Call, type Command, privately, type Reply } from '../src/discord/command.js';
import { FORGOTTEN, forgetScreen, myDataScreen } from '../src/screens/privacy.js';
import { UNKNOWN_COMMAND, UNKNOWN_CONTROL } from '../src/screens/problems/refusals.js';
import { lines } from '../src/screens/text/words.js';
import { mapOption } from './america.js';
import { subcommand } from './shared/game-command.js';
import { paceOption } from './shared/options.js';

const SETTINGS = [paceOption(), mapOption()];

export const dicebag = {
  definition: new SlashCommandBuilder()
    .setName('dicebag')
    .setDescription('Server settings, and your data')
    .addSubcommand(
      SETTINGS.reduce(
        (builder, option) => builder.addStringOption(option),
        subcommand('settings', "See or change this server's defaults (Manage Server)"),
      ),
    )
    .addSubcommand(subcommand('my-data', 'Get all that Dicebag stores about you, as a file'))
    .addSubcommand(subcommand('forget-me', 'Erase all that Dicebag stores about you'))
    .toJSON(),
  run(call) {
    const { userId } = call.actor;
    if (call.subcommand === 'settings') return settings(call);
    if (call.subcommand === 'forget-me') return privately(forgetScreen(userId));
    if (call.subcommand !== 'my-data') return privately(UNKNOWN_COMMAND);
    const { people } = call.store;
    return privately(myDataScreen(userId, people.dataOf(userId), people.standingsOf(userId)));
  },
  clicks: {
    forget({ sessions, actor, args: [userId], inPrivate }) {
      if (userId !== actor.userId || !inPrivate) return privately(UNKNOWN_CONTROL);
      sessions.maintenance.forget(userId);
      return { kind: 'update', screen: { text: FORGOTTEN } };
    },
  },
} satisfies Command;

function settings({ store, place: { guildId }, actor, options }: Call): Reply {
  if (guildId === null)
    return privately('Settings belong to a server. Here, give `start` its options.');
  const changes = SETTINGS.flatMap(({ name, choices = [] }) =>
    choices.some(({ value }) => value === options[name]) ? [[name, options[name]]] : [],
  );
  if (changes.length > 0 && !actor.manager)
    return privately('Changing the settings takes Manage Server.');

  const defaults = { ...store.guilds.defaults(guildId), ...Object.fromEntries(changes) };
  if (changes.length > 0) store.transaction(() => store.guilds.setDefaults(guildId, defaults));
  const shown = SETTINGS.map(({ name, choices = [] }) => {
    const chosen = choices.find(({ value }) => value === defaults[name]) ?? choices[0];
    return `- \`${name}\`: ${chosen?.name}`;
  });
  return privately(lines('Unless `start` says otherwise, games in this server use:', ...shown));
}
