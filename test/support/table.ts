import { americaEngine } from '../../src/games/america/engine.js';
import { golfEngine } from '../../src/games/golf/engine.js';
import { Sessions } from '../../src/sessions/sessions.js';
import { beginAmerica } from './america.js';
import { openBot } from './bot.js';

export const resultIn = (channel) => channel.messages().findLast(({ text }) => text.includes('🏁'));

export async function underWay(options = {}, names = ['Ann', 'Bob']) {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann, bob, cy] = await beginAmerica(bot, channel, names, options);
  return { bot, channel, ann, bob, cy };
}

/** Makes plain moves behind the bot's back, until `until` holds or the game is over. */
export function skipTo(bot, channel, until?: (session) => boolean) {
  return playPlainly(bot, bot.session(channel).id, until);
}

export async function playPlainly(bot, id: string, until = (_session) => false) {
  await bot.discord.idle();
  bot.read((store) => {
    const sessions = new Sessions(store, [americaEngine, golfEngine], () =>
      bot.discord.standIn.world.clock.now(),
    );
    store.transaction(() => {
      for (let session = sessions.byId(id); session.status === 'playing' && !until(session); ) {
        const engine = sessions.engineFor(session.kind);
        const [seat] = engine.awaited(session.state).seats;
        if (seat === undefined) break;
        const move = engine.plainMove(engine.view(session.state, seat));
        session = sessions.play(id, session.seats[seat].userId, move).value;
      }
    });
  });
}

/** Plays a person's daily challenge to its end, and returns its result. */
export async function finishDaily(bot, player, game = 'america') {
  await player.command('daily', { game });
  const { id } = bot.read(({ people }) => people.dataOf(player.id)).at(-1);
  await playPlainly(bot, id);
  await bot.discord.idle();
  return player.command('daily', { game });
}
