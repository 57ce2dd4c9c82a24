import { isDeepStrictEqual } from 'node:util';
import type { Message } from '../../playground/stand-in/model.js';
import type { Screen } from '../../src/screens/screen.js';
import { tableScreen } from '../../src/screens/table/table.js';
import type { Session } from '../../src/store/games/session.js';
import type { RatingChanges } from '../../src/store/standings/results.js';
import type { Life } from './bot-process.js';
import { gameFor } from './games.js';
import { LIVE_TEXT } from './junk.js';
import { LANGUAGES } from './languages.js';

const WARN = 40;
const ERROR = 50;

/** Whether the message has the game's words, controls and any pictures, in whichever language. */
export function showsLatest(
  session: Session,
  message: Message | undefined,
  ratings?: RatingChanges,
): boolean {
  return (
    message !== undefined &&
    LANGUAGES.some((t) => shows(message, tableScreen(t, gameFor(session), session, ratings)))
  );
}

function shows(message: Message, { text, rows = [], pictures = [] }: Screen): boolean {
  const words = message.content || message.embeds[0]?.description || '';
  const controls = message.components.flatMap((row) => row.components);
  return (
    words.includes(text.trim()) &&
    isDeepStrictEqual(
      controls.map(({ custom_id }) => custom_id),
      rows.flat().map(({ id }) => id),
    ) &&
    message.attachments.every(({ description }, at) => pictures[at]?.alt.startsWith(description))
  );
}

/** How these begin: a seat in a rematch, a result at one's own pace, a challenge, and a tournament's round. */
const CALLS = /^(🔁 <@|📣 <@|🎲 <@\d+>|🏆 \*\*.*\n<@)/;

/**
 * A reminder has Play now for its one control and answers nobody, and may ping the players of its
 * channel, who are not known for a game's own thread. A call may ping those on its line of names.
 */
export function isRude(
  message: Message,
  players: readonly string[] | undefined,
  isAnswer: boolean,
): boolean {
  const { mentions, components, content, embeds } = message;
  const labels = components.flatMap((row) => row.components).map(({ label }) => label);
  const called = CALLS.test(content)
    ? (content.split('\n').find((line) => line.includes('<@')) ?? '')
    : '';
  const isReminder = LANGUAGES.some((t) => labels.join() === t('reminder-play'));
  const allowed =
    !isAnswer && isReminder && !called
      ? (players ?? mentions.users)
      : mentions.users.filter((id) => called.includes(`<@${id}>`));
  return (
    mentions.everyone ||
    mentions.roles.length > 0 ||
    mentions.users.some((id) => !allowed.includes(id)) ||
    LIVE_TEXT.test(content + JSON.stringify(embeds))
  );
}

/** Crashes, and every logged error but Discord's refusals and the locked database. */
export function errorsOf({ stdout, stderr, crashed }: Life): string[] {
  // A kill can cut the last line short.
  const lines = stdout.split('\n').slice(0, -1);
  const unexplained = lines.filter((line) => {
    if (!line.startsWith('{')) return false;
    const { level, err } = JSON.parse(line);
    if (!err) return level >= ERROR;
    if (
      /^(DiscordAPIError|HTTPError|RateLimitError|UnheardFollowUp)/.test(err.name) ||
      /^SQLITE_BUSY/.test(err.code)
    )
      return false;
    return level >= WARN || /^(Type|Range|Reference|Syntax)Error/.test(err.name);
  });
  return [...unexplained, ...(stderr ? [stderr] : []), ...(crashed ? ['It crashed'] : [])];
}
