import {
  type Call,
  type Click,
  privately,
  type Reply,
  type Request,
} from '../../src/discord/command.js';
import { cached } from '../../src/engine/cache.js';
import type { Translate } from '../../src/locale/translate.js';
import { makeCustomId } from '../../src/screens/custom-id.js';
import { gameOf } from '../../src/screens/presentation.js';
import type { Choice } from '../../src/screens/screen.js';
import { plainLetters } from '../../src/screens/text/letters.js';
import { defuse, plainName, quote, showName } from '../../src/screens/text/user-text.js';
import type { Match } from '../../src/store/standings/sanctions.js';
import { flag, type Subcommand, subcommand, typed } from './definitions.js';

const MATCHES_SEARCHED = 200;
const CHOICE_LENGTH = 100;
const timeFormats = new Map<string, Intl.DateTimeFormat>();

export const strike: Subcommand = {
  definition: (t) =>
    subcommand('strike', t('sanction-strike-description'))
      .addStringOption(typed('game', t('sanction-strike-option-game')).setRequired(true))
      .addBooleanOption(flag('undo', t('sanction-strike-option-undo'))),
  run: (call) =>
    asManager(call, (guildId) =>
      setStruck(call, guildId, call.text('game') ?? '', !call.flag('undo')),
    ),
};

export function unstrike(click: Click): Reply {
  return asManager(click, (guildId) => setStruck(click, guildId, click.args[0] ?? '', false));
}

export const banFromBoards: Subcommand = {
  definition: (t) =>
    subcommand('ban-from-boards', t('sanction-ban-description'))
      .addUserOption((option) =>
        option.setName('player').setDescription(t('sanction-ban-option-player')).setRequired(true),
      )
      .addBooleanOption(flag('undo', t('sanction-ban-option-undo'))),
  run: (call) => asManager(call, (guildId) => setBanned(call, guildId, !call.flag('undo'))),
};

export function suggestMatches(call: Call): Choice[] {
  const { guildId } = call.place;
  if (guildId === null || !call.actor.manager) return [];
  const words = plainLetters(call.text('game') ?? '').split(/\s+/);
  return call.store.sanctions
    .matches(guildId, call.flag('undo') ?? false, MATCHES_SEARCHED)
    .map((match) => ({ match, name: describe(call, match) }))
    .filter(({ match, name }) =>
      words.every((word) => plainLetters(`${match.kind} ${name}`).includes(word)),
    )
    .map(({ match, name }) => ({
      name: [...name].slice(0, CHOICE_LENGTH).join(''),
      value: match.id,
    }));
}

function asManager(
  { place: { guildId }, actor, t }: Request,
  act: (guildId: string) => Reply,
): Reply {
  if (guildId === null) return privately(t('sanction-needs-server'));
  return actor.manager ? act(guildId) : privately(t('sanction-needs-manager'));
}

function setStruck(request: Request, guildId: string, text: string, struck: boolean): Reply {
  const { store, sessions, t } = request;
  const match = findMatch(request, guildId, text, !struck);
  if (match === undefined)
    return privately(
      t(struck ? 'sanction-no-result' : 'sanction-no-struck-result', { typed: quote(text) }),
    );
  const result = defuse(describe(request, match));
  if (store.sanctions.isStruck(match.id) === struck)
    return privately(t(struck ? 'sanction-already-struck' : 'sanction-not-struck', { result }));
  store.transaction(() => {
    store.sanctions.setStruck(match.id, struck);
    sessions.maintenance.recount(guildId, [sessions.engineFor(match.kind)]);
  });
  return privately({
    text: `${t(struck ? 'sanction-struck' : 'sanction-unstruck', { result })}\n${recounted(request, guildId)}`,
    rows: [struck ? [{ id: makeCustomId('unstrike', match.id), label: t('sanction-undo') }] : []],
  });
}

/** By its id, or else the latest at a game that is named: in this channel, if it has had one. */
function findMatch(
  { store, place }: Request,
  guildId: string,
  text: string,
  struck: boolean,
): Match | undefined {
  const named = store.sanctions
    .matches(guildId, struck, MATCHES_SEARCHED)
    .filter(({ kind }) => plainLetters(kind) === plainLetters(text.trim()));
  const latest = named.find(({ channelId }) => channelId === place.channelId) ?? named[0];
  return store.sanctions.match(guildId, text.trim()) ?? latest;
}

function setBanned(call: Call, guildId: string, banned: boolean): Reply {
  const { store, sessions, games, t } = call;
  const player = call.person('player');
  if (player === undefined) return privately(t('unknown-command'));
  const name = showName(player);
  if (store.sanctions.isBanned(guildId, player.userId) === banned)
    return privately(t(banned ? 'sanction-already-banned' : 'sanction-not-banned', { name }));
  store.transaction(() => {
    store.sanctions[banned ? 'ban' : 'unban'](guildId, player.userId);
    sessions.maintenance.recount(
      guildId,
      games.map(({ engine }) => engine),
    );
  });
  const news = t(banned ? 'sanction-banned' : 'sanction-unbanned', { name });
  return privately(`${news}\n${recounted(call, guildId)}`);
}

function recounted({ store, t }: Request, guildId: string): string {
  return t(store.standings.isRecounting(guildId) ? 'sanction-recounting' : 'sanction-recounted');
}

function describe({ store, games, t }: Request, { id, kind, finishedAt }: Match): string {
  const results = store.results.ofPeopleIn(id).sort((a, b) => a.place - b.place);
  const players = results.map(({ name, score }) => `${plainName({ name, username: '' })} ${score}`);
  return t('sanction-result', {
    game: gameOf(games, kind).presentation.name(t),
    time: showTime(t, finishedAt),
    players: t.list(players, 'and', 3),
  });
}

/** Shorter than `t.date`, and with the hour, to tell one evening's games apart. */
function showTime(t: Translate, time: number): string {
  const locale = t === t.english ? 'en-GB' : t.locale;
  const options = { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' } as const;
  return cached(timeFormats, locale, () => new Intl.DateTimeFormat(locale, options)).format(time);
}
