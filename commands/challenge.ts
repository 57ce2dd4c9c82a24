import { ContextMenuCommandBuilder, SlashCommandBuilder } from '@discordjs/builders';
import { ApplicationCommandType } from 'discord.js';
import type { Call, Click, Command, Reply, Services, Written } from '../src/discord/command.js';
import { privately } from '../src/discord/command.js';
import { makeId } from '../src/engine/dice.js';
import { itemAt } from '../src/engine/lists.js';
import { MINUTE } from '../src/engine/time.js';
import { ENGLISH } from '../src/locale/catalogue.js';
import { challengeScreen } from '../src/screens/challenge.js';
import type { HostedGame } from '../src/screens/presentation.js';
import { gameOf } from '../src/screens/presentation.js';
import { showName } from '../src/screens/text/user-text.js';
import type { Invitation } from '../src/store/games/challenges.js';
import type { Post } from '../src/store/posts.js';
import { gameOption } from './shared/definitions.js';
import { offers, refusedSeat } from './shared/offers.js';
import { setupOf } from './shared/start.js';

// Short, since the game begins as soon as it is accepted, and its message's token must outlast it.
const OPEN_FOR = 10 * MINUTE;
const MOST_AT_ONCE = 3;

export function challengeCommand(games: readonly HostedGame[]): Command {
  return {
    definition: (t) =>
      new SlashCommandBuilder()
        .setName('challenge')
        .setDescription(t('command-challenge'))
        .addUserOption((option) =>
          option.setName('player').setDescription(t('command-challenge-player')).setRequired(true),
        )
        .addStringOption(gameOption(t, games, t('command-challenge-game')))
        .toJSON(),
    run: (call) => challenge(call, 'player'),
    clicks: { challenge: answer },
    posts: { challenge: write },
  };
}

export const challengeFromMenu: Command = {
  definition: (t) =>
    new ContextMenuCommandBuilder()
      .setName(t('command-challenge-menu'))
      .setType(ApplicationCommandType.User)
      .toJSON(),
  run: (call) => challenge(call, 'user'),
};

function challenge(call: Call, option: string): Reply {
  const { t, store, games, actor, place, now } = call;
  const rival = call.person(option);
  if (place.guildId === null && !place.byToken) return privately(t('challenge-needs-company'));
  if (call.forcedPrivate) return privately(t('refusal-forced-private'));
  if (rival === undefined || rival.isBot || rival.userId === actor.userId)
    return privately(t('challenge-needs-person'));
  const open = store.challenges.madeBy(actor.userId, now());
  if (open.some(({ rivalId }) => rivalId === rival.userId))
    return privately(t('challenge-already-open', { name: showName(rival) }));
  if (open.length >= MOST_AT_ONCE)
    return privately(t('challenge-too-many', { limit: MOST_AT_ONCE }));

  const { kind } = (
    games.find(({ engine }) => engine.kind === call.text('game')) ?? itemAt(games, 0)
  ).engine;
  const { userId, name, username, locale = ENGLISH } = actor;
  const post = { kind: 'challenge', subject: makeId() } as const;
  const terms = {
    kind,
    guildId: place.guildId,
    locale,
    rivalId: rival.userId,
    lapsesAt: now() + OPEN_FOR,
  };
  store.transaction(() => {
    store.challenges.save({ id: post.subject, userId, name, username, ...terms });
    store.posts.add(post, { ...place, locale }, now());
  });
  return { kind: 'post', post };
}

function write({ store, games, languages, now }: Services, post: Post): Written {
  const open = store.challenges.byId(post.subject, now());
  const t = languages.inPublic(post);
  if (open === undefined)
    return { t, screen: { text: `-# ${t('challenge-lapsed')}` }, isFinal: true };
  const screen = challengeScreen(t, games, open, store.preferences.of(open.rivalId).pings);
  return { t, screen, changesAt: open.lapsesAt };
}

function answer(click: Click): Reply {
  const {
    t,
    store,
    games,
    actor,
    args: [id = '', choice],
    now,
  } = click;
  const post = { kind: 'challenge', subject: id } as const;
  const open = store.challenges.byId(id, now());
  if (open === undefined || store.posts.find(post)?.channelId !== click.place.channelId)
    return privately({
      text: t('challenge-gone'),
      rows: [offers(click, { reason: 'noGame' }, { kind: itemAt(games, 0).engine.kind })],
    });
  const isRival = actor.userId === open.rivalId;
  if (!isRival && (actor.userId !== open.userId || choice === 'accept'))
    return privately({
      text: t('challenge-not-yours'),
      rows: [offers(click, { reason: 'noGame' }, open)],
    });
  if (choice === 'accept') return accepted(click, open);
  if (choice === 'game' && games.some(({ engine }) => engine.kind === click.value)) {
    store.challenges.save({ ...open, kind: click.value ?? open.kind });
    return { kind: 'post', post };
  }
  if (choice !== 'decline') return privately(t('unknown-control'));
  store.transaction(() => close(click, id));
  const news = click.languages.inPublic(open)(
    isRival ? 'challenge-declined' : 'challenge-withdrawn',
    { name: showName(actor) },
  );
  return { kind: 'update', screen: { text: `-# ${news}` } };
}

/** The challenge's message becomes the table or, where the channel is taken, the card of a thread. */
function accepted(click: Click, open: Invitation): Reply {
  const { store, sessions, games, place, actor, messageId } = click;
  const game = gameOf(games, open.kind);
  const parent = click.threadParent();
  const inThread = store.games.idOpenIn(place.channelId) !== undefined && 'channelId' in parent;
  const venue = inThread
    ? { guildId: place.guildId, channelId: null, cardChannelId: parent.channelId }
    : place;
  return sessions.transaction(() => {
    const ruling = sessions.hosting.openDuel(setupOf(click, game, {}), venue, open, actor);
    if (!ruling.ok) return refusedSeat(click, ruling.refusal, { kind: open.kind });
    close(click, open.id);
    const gameId = ruling.value.id;
    const onPanel = game.presentation.playedOn === 'panel';
    if (!inThread) {
      store.tableMessages.markShown(gameId, messageId, 0);
      return { kind: 'table', gameId, andPanelOf: onPanel ? 1 : undefined };
    }
    if (parent.channelId !== place.channelId) {
      const text = click.publicT('thread-opened-in', { channel: `<#${parent.channelId}>` });
      return { kind: 'update', screen: { text } };
    }
    const card = { kind: 'card', subject: gameId } as const;
    store.posts.setMessage(card, messageId);
    return { kind: 'post', post: card, andPanel: { kind: 'panel', gameId, seat: 1 } };
  });
}

function close({ store }: Click, id: string): void {
  store.challenges.remove(id);
  store.posts.remove({ kind: 'challenge', subject: id });
}
