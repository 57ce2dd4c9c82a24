import { SlashCommandBuilder } from '@discordjs/builders';
import { type Command, privately, type Request } from '../src/discord/command.js';
import { chunks } from '../src/engine/lists.js';
import { parseCount } from '../src/screens/custom-id.js';
import { GAMES_PER_PAGE, historyScreen } from '../src/screens/past/history.js';
import type { Screen } from '../src/screens/screen.js';
import { historyFor, playedGames } from './shared/past-games.js';

export const history = {
  definition: (t) =>
    new SlashCommandBuilder()
      .setName('history')
      .setDescription(t('command-history'))
      .addUserOption((option) =>
        option.setName('player').setDescription(t('command-history-player')),
      )
      .toJSON(),
  run(call) {
    const playerId = call.text('player');
    const isOthers = playerId !== undefined && playerId !== call.actor.userId;
    return privately(
      isOthers && call.place.guildId === null
        ? call.t('history-needs-server')
        : pageOf(call, playerId, 0),
    );
  },
  clicks: {
    history(click) {
      const [page, playerId] = click.args;
      const isId = /^\d+$/.test(playerId ?? '');
      return {
        kind: 'update',
        screen: pageOf(click, isId ? playerId : undefined, parseCount(page) ?? 0),
      };
    },
  },
} satisfies Command;

function pageOf(request: Request, playerId: string | undefined, wanted: number): Screen {
  const pages = chunks(historyFor(request, playerId), GAMES_PER_PAGE);
  const page = Math.min(wanted, pages.length - 1);
  const played = playedGames(request, pages[page] ?? []);
  return historyScreen(request.t, request.actor.userId, {
    playerId,
    played,
    page,
    pages: pages.length,
  });
}
