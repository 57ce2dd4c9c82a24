import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command, Request } from '../src/discord/command.js';
import { privately } from '../src/discord/command.js';
import type { ListedGame } from '../src/screens/open-games.js';
import { openGamesScreen } from '../src/screens/open-games.js';
import { gameOf } from '../src/screens/presentation.js';
import { startButton } from './shared/offers.js';

export const openGames = {
  definition: (t) =>
    new SlashCommandBuilder().setName('games').setDescription(t('command-games')).toJSON(),
  run(call) {
    const { t, store, games, place, actor } = call;
    const own = store.games.openWith(actor.userId).map(({ id }) => id);
    const lobbies = (place.guildId === null ? [] : store.games.openToAll(place.guildId))
      .filter(
        ({ id, channelId }) => !own.includes(id) && channelId !== null && call.canSee(channelId),
      )
      .map(({ id }) => id);
    const screen = openGamesScreen(t, actor.userId, listed(call, own), listed(call, lobbies));
    const starts = games.map(({ engine, presentation }) =>
      startButton(engine.kind, t('games-start', { game: presentation.name(t) })),
    );
    return privately(screen.rows?.length ? screen : { ...screen, rows: [starts] });
  },
} satisfies Command;

function listed({ sessions, store, games, canSee }: Request, ids: readonly string[]): ListedGame[] {
  return ids.flatMap((id) => {
    const session = sessions.byId(id);
    if (session === undefined) return [];
    const { guildId, channelId, kind } = session;
    const tableId = store.tableMessages.idOf(id);
    const path =
      guildId && channelId && canSee(channelId)
        ? [guildId, channelId, ...(tableId ? [tableId] : [])]
        : undefined;
    return { game: gameOf(games, kind), session, path };
  });
}
