import { SlashCommandBuilder } from '@discordjs/builders';
import { type Command, privately } from '../src/discord/command.js';
import { typed } from './shared/definitions.js';
import { historyFor, suggestGames, watchable } from './shared/past-games.js';
import { review } from './shared/review.js';

export const reviewCommand = {
  definition: (t) =>
    new SlashCommandBuilder()
      .setName('review')
      .setDescription(t('command-review'))
      .addStringOption(typed('match', t('command-match')))
      .toJSON(),
  run(call) {
    const id = call.text('match') ?? historyFor(call, call.actor.userId)[0]?.id;
    if (id === undefined) return privately(call.t('history-none'));
    const found = watchable(call, id);
    return found.ok ? review(call, found.value, []) : privately(found.refusal);
  },
  suggest: (call) => suggestGames(call, historyFor(call, call.actor.userId)),
} satisfies Command;
