import type { Call, Reply, Request } from '../../src/discord/command.js';
import { privately } from '../../src/discord/command.js';
import type { Translate } from '../../src/locale/translate.js';
import type { HostedGame } from '../../src/screens/presentation.js';
import type { Choice } from '../../src/screens/screen.js';
import { mapsOf } from '../../src/screens/standings/leaderboard-controls.js';
import { plainLetters } from '../../src/screens/text/letters.js';
import { defuse, quote } from '../../src/screens/text/user-text.js';
import type { Creation } from '../../src/store/creations.js';
import type { Setting } from './language-option.js';

/** Something that an option can name: one of a game's choices, or one of the server's own. */
export interface Offer extends Choice {
  /** Other ways to type it. */
  readonly aliases?: readonly string[];
}

export function sameName(a: string, b: string): boolean {
  return plainLetters(a).replace(/\s/g, '') === plainLetters(b).replace(/\s/g, '');
}

export function findOffer<One extends Offer>(all: readonly One[], text: string): One | undefined {
  return (
    all.find(({ value }) => value === text) ??
    all.find(({ name, value, aliases = [] }) =>
      [name, value, ...aliases].some((one) => sameName(one, text)),
    )
  );
}

export function suggestOffers(all: readonly Offer[], text = ''): Choice[] {
  return all
    .filter(({ name, aliases = [] }) =>
      [name, ...aliases].some((one) => plainLetters(one).includes(plainLetters(text).trim())),
    )
    .map(({ name, value }) => ({ name, value }));
}

export function unknownOffer(
  t: Translate,
  option: string,
  all: readonly Offer[],
  text: string,
): string {
  const names = t.list(
    all.map(({ name }) => defuse(name)),
    'or',
  );
  return all.length > 0
    ? t('choice-unknown', { option, typed: quote(text), names })
    : t('choice-none', { option });
}

/** The option of a game's `start` that also takes what a server has made. */
export function openOption({ presentation }: HostedGame): Setting | undefined {
  return presentation.startOptions
    .filter((option) => option.kind === 'choice')
    .find(({ orServersOwn }) => orServersOwn);
}

export function offersFor(
  { t, store, place }: Request,
  game: HostedGame,
): (Offer & { readonly creation?: Creation })[] {
  return [
    ...(openOption(game)?.choices ?? []).map(({ name, value }) => ({
      name: name(t),
      value,
      aliases: [name(t.english)],
    })),
    ...store.creations
      .kept(place.guildId, game.engine.kind)
      .map((creation) => ({ name: creation.name, value: creation.id, creation })),
  ];
}

export function suggestBoardMaps(call: Call): Choice[] {
  return suggestOffers(boardMaps(call), call.text('map'));
}

/** For a command whose option `map` names a board. */
export function withBoardMap(call: Call, show: (map: string | undefined) => Reply): Reply {
  const text = call.text('map');
  if (text === undefined) return show(undefined);
  const map = findOffer(boardMaps(call), text);
  return map ? show(map.value) : privately(unknownOffer(call.t, 'map', boardMaps(call), text));
}

function boardMaps({ t, store, games, place }: Request): Offer[] {
  const own = store.creations.withBoards(place.guildId);
  return games
    .flatMap((game) => mapsOf(t, game, own))
    .map(({ id, name, title }) => ({ name, value: id, aliases: [title] }));
}
