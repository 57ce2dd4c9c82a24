import { privately } from '../../src/discord/command.js';
import { lines } from '../../src/screens/text/words.js';
import type { Subcommand } from './definitions.js';
import { flag, subcommand } from './definitions.js';

export const me: Subcommand = {
  definition: subcommand('me', 'See or change your own settings')
    .addBooleanOption(
      flag('pictures', 'False plays in words, for a screen reader or a thin connection'),
    )
    .addBooleanOption(flag('pings', 'Whether you are pinged when a game waits for you')),
  run({ store, actor: { userId }, flag: given, options }) {
    const before = store.preferences.of(userId);
    const chosen = {
      pictures: given('pictures') ?? before.pictures,
      pings: given('pings') ?? before.pings,
    };
    if (Object.keys(options).length > 0) store.preferences.set(userId, chosen);
    return privately(
      lines(
        'Your settings, in every server:',
        chosen.pictures
          ? '- `pictures`: on.'
          : '- `pictures`: off. Your private messages describe the game in words, and you play there.',
        chosen.pings
          ? '- `pings`: on. You are pinged when a timed game waits for you.'
          : '- `pings`: off. The clock still runs.',
      ),
    );
  },
};
