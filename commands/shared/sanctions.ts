import {
  type Call,
  type Click,
  privately,
  type Reply,
  type Request,
} from '../../src/discord/command.js';
import { makeCustomId } from '../../src/screens/custom-id.js';
import { gameOf } from '../../src/screens/presentation.js';
import { UNKNOWN_COMMAND } from '../../src/screens/problems/refusals.js';
import type { Choice } from '../../src/screens/screen.js';
import { plainLetters } from '../../src/screens/text/letters.js';
import { defuse, plainName, quote, showName } from '../../src/screens/text/user-text.js';
import { list } from '../../src/screens/text/words.js';
import type { Match } from '../../src/store/standings/sanctions.js';
import { flag, type Subcommand, subcommand, typed } from './definitions.js';

const MATCHES_SEARCHED = 200;
const CHOICE_LENGTH = 100;
const TIMES = new Intl.DateTimeFormat('en-GB', {
  dateStyle: 'medium',
  timeStyle: 'short',
  timeZone: 'UTC',
});

export const strike: Subcommand = {
  definition: subcommand('strike', "Take a result off this server's boards (Manage Server)")
    .addStringOption(
      typed('game', 'Pick the result, or name a game for its latest one').setRequired(true),
    )
    .addBooleanOption(flag('undo', 'Put a struck result back')),
  run: (call) =>
    asManager(call, (guildId) =>
      setStruck(call, guildId, call.text('game') ?? '', !call.flag('undo')),
    ),
};

export function unstrike(click: Click): Reply {
  return asManager(click, (guildId) => setStruck(click, guildId, click.args[0] ?? '', false));
}

export const banFromBoards: Subcommand = {
  definition: subcommand(
    'ban-from-boards',
    "Take a person off this server's boards (Manage Server)",
  )
    .addUserOption((option) =>
      option.setName('player').setDescription('Who; they can still play').setRequired(true),
    )
    .addBooleanOption(flag('undo', 'Put them back, with all their results')),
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

function asManager({ place: { guildId }, actor }: Request, act: (guildId: string) => Reply): Reply {
  if (guildId === null)
    return privately('Boards are kept in order in their own server: ask there.');
  return actor.manager ? act(guildId) : privately('Changing the boards takes Manage Server.');
}

function setStruck(request: Request, guildId: string, text: string, struck: boolean): Reply {
  const { store, sessions } = request;
  const match = findMatch(request, guildId, text, !struck);
  if (match === undefined)
    return privately(
      `I find no ${struck ? '' : 'struck '}result in this server for ${quote(text)}. Pick one from the suggestions.`,
    );
  const named = defuse(describe(request, match));
  if (store.sanctions.isStruck(match.id) === struck)
    return privately(`That result is ${struck ? 'off' : 'on'} the boards already: ${named}.`);
  store.transaction(() => {
    store.sanctions.setStruck(match.id, struck);
    sessions.maintenance.recount(guildId, [sessions.engineFor(match.kind)]);
  });
  return privately({
    text: `${struck ? 'Struck from' : 'Back on'} the boards: ${named}.\n${recounted(request, guildId)}`,
    rows: [struck ? [{ id: makeCustomId('unstrike', match.id), label: 'Undo' }] : []],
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
  const { store, sessions, games } = call;
  const player = call.person('player');
  if (player === undefined) return privately(UNKNOWN_COMMAND);
  const name = `**${showName(player)}**`;
  if (store.sanctions.isBanned(guildId, player.userId) === banned)
    return privately(
      banned ? `${name} is off the boards already.` : `${name} is not banned from the boards.`,
    );
  store.transaction(() => {
    store.sanctions[banned ? 'ban' : 'unban'](guildId, player.userId);
    sessions.maintenance.recount(
      guildId,
      games.map(({ engine }) => engine),
    );
  });
  const news = banned
    ? `${name} is off this server's boards, and beating them no longer counts. They can still play, and \`undo:True\` puts them back.`
    : `${name} is back on the boards, with all their results.`;
  return privately(`${news}\n${recounted(call, guildId)}`);
}

function recounted({ store }: Request, guildId: string): string {
  return store.standings.isRecounting(guildId)
    ? 'Totals and ratings are being recounted, so the boards will take a moment to fill.'
    : 'Totals and ratings have been recounted.';
}

function describe({ store, games }: Request, { id, kind, finishedAt }: Match): string {
  const results = store.results.ofPeopleIn(id).sort((a, b) => a.place - b.place);
  const players = results.map(({ name, score }) => `${plainName({ name, username: '' })} ${score}`);
  return `${gameOf(games, kind).presentation.name}, ${TIMES.format(finishedAt)} UTC: ${list(players, 'and', 3)}`;
}
