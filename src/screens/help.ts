import type { Translate } from '../locale/translate.js';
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

export function helpScreen(t: Translate, games: readonly HostedGame[], about: About): Screen {
  const link = linker(about);
  return {
    text: lines(
      '## 🎲 Dicebag',
      t('help-intro'),
      ...games.map(({ engine, presentation }) =>
        lines(
          t('help-game', { game: presentation.name(t), commands: link(engine.kind, 'start') }),
          `-# ${presentation.pitch(t)}`,
        ),
      ),
      t('help-learn', { command: link('learn') }),
      about.privacyUrl && `[${t('help-privacy-policy')}](<${about.privacyUrl}>)`,
    ),
    rows: [
      games.map(({ engine, presentation }) => ({
        ...rulesButton(t, engine.kind),
        label: t('help-how-to-play', { game: presentation.name(t) }),
      })),
      [{ id: makeCustomId('help'), label: t('help-more') }],
    ],
  };
}

export function moreHelpScreen(t: Translate, games: readonly HostedGame[], about: About): Screen {
  const link = linker(about);
  const commandsOf = ({ engine, presentation }: HostedGame): string => {
    const names = [
      presentation.daily && 'daily',
      engine.think && 'computer',
      presentation.hint && 'hint',
      ...['join', 'begin', 'leave', 'table', 'end', 'kick'],
    ].flatMap((name) => name ?? []);
    const commands = names.map((name) => link(engine.kind, name)).join(' ');
    return t('help-game', { game: presentation.name(t), commands });
  };
  return {
    text: lines(
      ...games.map(commandsOf),
      `-# ${t('help-table-commands')}`,
      t('help-company', { challenge: link('challenge'), games: link('games') }),
      t('help-events', { daily: link('daily'), tournament: link('tournament', 'create') }),
      t('help-past', { history: link('history'), replay: link('replay'), review: link('review') }),
      t('help-own', { map: link('map', 'list'), course: link('course', 'list') }),
      t('help-standings', { leaderboard: link('leaderboard'), stats: link('stats') }),
      t('help-me', { command: link('dicebag', 'me') }),
      t('help-settings', { command: link('dicebag', 'settings') }),
      t('help-data', {
        myData: link('dicebag', 'my-data'),
        forgetMe: link('dicebag', 'forget-me'),
      }),
    ),
  };
}

function linker({ commandIds }: About): (name: string, subcommand?: string) => string {
  return (name, subcommand) => {
    const [id, whole] = [commandIds.get(name), subcommand ? `${name} ${subcommand}` : name];
    return id ? `</${whole}:${id}>` : `\`/${whole}\``;
  };
}
