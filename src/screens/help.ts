import { makeCustomId } from './custom-id.js';
import { type HostedGame, rulesButton } from './presentation.js';
import type { Screen } from './screen.js';
import { lines } from './text/words.js';

/** What is particular to this copy of the bot. */
export interface About {
  /** By name. One that is missing is written out, and cannot be tapped. */
  readonly commandIds: ReadonlyMap<string, string>;
  readonly privacyUrl?: string;
}

export function helpScreen(games: readonly HostedGame[], about: About): Screen {
  const link = linker(about);
  return {
    text: lines(
      '## 🎲 Dicebag',
      'Start a game, alone or with friends, and the buttons do the rest.',
      ...games.map(({ engine, presentation }) =>
        lines(
          `**${presentation.name}**: ${link(engine.kind, 'start')}`,
          `-# ${presentation.pitch}`,
        ),
      ),
      `New here? ${link('learn')} teaches a game in two minutes.`,
      about.privacyUrl && `[Privacy policy](<${about.privacyUrl}>)`,
    ),
    rows: [
      games.map(({ engine, presentation }) => ({
        ...rulesButton(engine.kind),
        label: `How to play ${presentation.name}`,
      })),
      [{ id: makeCustomId('help'), label: 'More commands' }],
    ],
  };
}

export function moreHelpScreen(games: readonly HostedGame[], about: About): Screen {
  const link = linker(about);
  const commandsOf = ({ engine, presentation }: HostedGame): string => {
    const names = [
      presentation.daily && 'daily',
      engine.think && 'computer',
      presentation.hint && 'hint',
      ...['join', 'begin', 'leave', 'table', 'end', 'kick'],
    ].flatMap((name) => name ?? []);
    return `**${presentation.name}**: ${names.map((name) => link(engine.kind, name)).join(' ')}`;
  };
  return {
    text: lines(
      ...games.map(commandsOf),
      '-# `table` brings a game back down the chat. `end` and `kick` take a majority in mid-game.',
      `${link('leaderboard')} and ${link('stats')} keep score.`,
      `${link('dicebag', 'me')} switches pictures or pings off.`,
      `${link('dicebag', 'settings')} can give a day for each move.`,
      `${link('dicebag', 'my-data')} gives you your data, and ${link('dicebag', 'forget-me')} erases it.`,
    ),
  };
}

function linker({ commandIds }: About): (name: string, subcommand?: string) => string {
  return (name, subcommand) => {
    const [id, whole] = [commandIds.get(name), subcommand ? `${name} ${subcommand}` : name];
    return id ? `</${whole}:${id}>` : `\`/${whole}\``;
  };
}
