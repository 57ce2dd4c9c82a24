import { type HostedGame, rulesButton } from './presentation.js';
import type { Screen } from './screen.js';
import { lines, list } from './text/words.js';

/** What is particular to this copy of the bot. */
export interface About {
  /** By name. One that is missing is written out, and cannot be tapped. */
  readonly commandIds: ReadonlyMap<string, string>;
  readonly privacyUrl?: string;
}

export function helpScreen(
  games: readonly HostedGame[],
  { commandIds, privacyUrl }: About,
): Screen {
  const link = (name: string, subcommand?: string): string => {
    const [id, whole] = [commandIds.get(name), subcommand ? `${name} ${subcommand}` : name];
    return id ? `</${whole}:${id}>` : `\`/${whole}\``;
  };
  const about = ({ engine, presentation }: HostedGame): string => {
    const own = (subcommand: string): string => link(engine.kind, subcommand);
    const aids = [engine.think && 'computer', presentation.hint && 'hint'].flatMap(
      (one) => one ?? [],
    );
    return lines(
      `### ${presentation.name}: ${own('start')}`,
      presentation.pitch,
      presentation.daily &&
        `${own('daily')} is today's challenge, with the same dice for everyone.`,
      `-# Take part with ${list(['join', 'begin', 'leave'].map(own))}. ${own('table')} brings the game back down the chat.`,
      aids.length > 0 &&
        `-# For a rival or some help, there ${aids.length > 1 ? 'are' : 'is'} ${list(aids.map(own))}.`,
      `-# ${own('end')} and ${own('kick')} are for the host, and take a majority in mid-game.`,
    );
  };
  return {
    text: lines(
      '## 🎲 Dicebag',
      'Dice games for this channel, alone or with friends. Start one, and the buttons do the rest.',
      ...games.map(about),
      '### Anywhere',
      `${link('leaderboard')} shows who wins here, and ${link('stats')} how you are doing.`,
      `A move that runs out of time is made for you. ${link('dicebag', 'settings')} can give a day for each.`,
      `${link('dicebag', 'my-data')} gives you your data, and ${link('dicebag', 'forget-me')} erases it.`,
      privacyUrl && `[Privacy policy](<${privacyUrl}>)`,
    ),
    rows: [
      games.map(({ engine, presentation }) => ({
        ...rulesButton(engine.kind),
        label: `How to play ${presentation.name}`,
      })),
    ],
  };
}
