import { cheapest } from '../../src/engine/lists.js';
import { golfEngine } from '../../src/games/golf/engine.js';
import { DIRECTIONS, distance, neighbor } from '../../src/games/golf/rules/course/hex.js';
import { terrainAt } from '../../src/games/golf/rules/course/hole.js';
import { CLUBS, meanCarry } from '../../src/games/golf/rules/shot/clubs.js';
import type { View } from '../../src/games/golf/rules/view.js';
import { clubName, compassLetters } from '../../src/games/golf/screens/words.js';
import { english } from '../../src/locale/catalogue.js';
import { tableIn } from './america.js';
import type { Player, TestChannel } from './discord.js';

export const viewIn = (bot, channel: TestChannel, seat: number | null = null): View =>
  golfEngine.view(bot.session(channel).state, seat);

/** Towards the green, with the club whose usual length is nearest. */
export function sensibleShot({ hole, phase }: View) {
  const { from } = phase;
  const onCourse = DIRECTIONS.filter((way) => terrainAt(hole, neighbor(from, way)));
  const usable = terrainAt(hole, from) === 'sand' ? CLUBS.slice(1) : CLUBS;
  return {
    direction: cheapest(onCourse, (way) => distance(neighbor(from, way), hole.green)),
    club: cheapest(usable, (club) => Math.abs(meanCarry(club) - distance(from, hole.green))),
  };
}

/** Makes the next move of whoever's turn it is, by a slash command. */
export async function typeGolf(view: View, player: Player) {
  switch (view.phase.kind) {
    case 'aim':
      await player.command('golf shot', sensibleShot(view));
      return player.command('golf roll', { all: true });
    case 'flight':
      return player.command('golf roll');
    case 'curve':
      return player.command('golf steer', { side: 'straight' });
    case 'outcome':
      return player.command('golf accept');
    default:
      return player.command('golf surprise');
  }
}

/** The same by the buttons of the table. */
export async function tapGolf(view: View, player: Player, channel: TestChannel) {
  const table = tableIn(channel);
  switch (view.phase.kind) {
    case 'aim': {
      const { club, direction } = sensibleShot(view);
      const aimed = await player.click(table, compassLetters(english, direction));
      return player.click(
        await player.click(aimed, new RegExp(`^${clubName(english, club)}`)),
        'Let it fly',
      );
    }
    case 'flight':
      return player.click(table, 'Roll');
    case 'curve':
      return player.click(table, 'Straight on');
    case 'outcome':
      return player.click(table, 'Accept');
    default:
      return player.click(table, 'Surprise me');
  }
}

export async function beginGolf(
  bot,
  channel: TestChannel,
  seats: number,
  options = {},
  seed = 'tee time',
) {
  const players = ['Ann', 'Bob', 'Cy', 'Di', 'Ed']
    .slice(0, seats)
    .map((name) => channel.addPlayer(name));
  const lobby = await players[0].command('golf start', options);
  bot.seed(channel, seed);
  for (const guest of players.slice(1)) await guest.click(lobby, 'Join');
  await players[0].click(lobby, 'Begin');
  return players;
}
