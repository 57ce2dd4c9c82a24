import { SlashCommandBuilder } from '@discordjs/builders';
import { LRUCache } from 'lru-cache';
import {
  type Click,
  type Command,
  privately,
  type Reply,
  type Request,
} from '../src/discord/command.js';
import type { Seat } from '../src/engine/engine.js';
import type { Thought } from '../src/engine/thought.js';
import { parseCount } from '../src/screens/custom-id.js';
import { HIGHLIGHT, replayScreen } from '../src/screens/past/replay.js';
import type { Replay } from '../src/screens/presentation.js';
import { gameOf } from '../src/screens/presentation.js';
import type { Screen } from '../src/screens/screen.js';
import { finishesOf } from '../src/screens/table/result.js';
import { showName } from '../src/screens/text/user-text.js';
import { lines } from '../src/screens/text/words.js';
import { seatEverHeld } from '../src/sessions/people.js';
import type { Session } from '../src/store/games/session.js';
import { typed } from './shared/definitions.js';
import {
  historyFor,
  isStillPlayed,
  pastGameOf,
  suggestGames,
  watchable,
} from './shared/past-games.js';

/** A GIF is large and everyone sees it, so each person posts at most one in this time. */
const BETWEEN_CLIPS = 30_000;

export function replayCommand(): Command {
  const lastClips = new LRUCache<string, number>({ max: 10_000 });
  return {
    definition: (t) =>
      new SlashCommandBuilder()
        .setName('replay')
        .setDescription(t('command-replay'))
        .addStringOption(typed('match', t('command-match')))
        .toJSON(),
    run(call) {
      const id =
        call.text('match') ?? (historyFor(call, call.actor.userId)[0] ?? historyFor(call)[0])?.id;
      return id === undefined ? privately(call.t('history-none')) : showStep(call, id);
    },
    suggest: (call) => suggestGames(call, historyFor(call)),
    clicks: {
      replay(click) {
        // A menu fills in whichever of the seat and the step its id leaves blank.
        const [id = '', seat, step] = click.args.map((arg) => arg || click.value);
        return showStep(click, id, seat, parseCount(step), click.inPrivate && seat !== undefined);
      },
      clip: (click) => share(click, lastClips),
    },
  };
}

function showStep(request: Request, id: string, seat?: string, step = 0, inPlace = false): Reply {
  const { t, games } = request;
  const found = watchable(request, id);
  if (!found.ok) return privately(found.refusal);
  const { presentation } = gameOf(games, found.value.kind);
  const past = pastGameOf(request, found.value, seatFor(request, found.value, seat), t);
  function* screenOf(replay: Thought<Replay>): Thought<Screen> {
    return replayScreen(past.viewer, presentation, (yield* replay).steps, step);
  }
  const replay = presentation.replay?.(past);
  return replay
    ? { kind: 'thought', thought: screenOf(replay), inPlace }
    : privately(t('unknown-control'));
}

/** Unless another is chosen: the whole table where there is one, or else the actor's own, or else the winner's. */
function seatFor(
  { games, actor }: Request,
  session: Session,
  chosen: string | undefined,
): Seat | null {
  const game = gameOf(games, session.kind);
  const seat = parseCount(chosen);
  if (seat !== undefined && seat < session.seats.length) return seat;
  if (game.presentation.playedOn === 'table' && session.seats.length > 1) return null;
  return seatEverHeld(session, actor.userId) ?? finishesOf(game, session)[0]?.seat ?? 0;
}

function share(click: Click, lastClips: LRUCache<string, number>): Reply {
  const {
    t,
    publicT,
    games,
    actor,
    now,
    args: [id = '', seat, step],
  } = click;
  const found = watchable(click, id);
  if (!found.ok) return privately(found.refusal);
  const session = found.value;
  if (click.forcedPrivate) return privately(t('refusal-forced-private'));
  if (isStillPlayed(click, session)) return privately(t('replay-share-spoiler'));
  if (now() - (lastClips.get(actor.userId) ?? -Infinity) < BETWEEN_CLIPS)
    return privately(t('replay-share-wait'));
  const { presentation } = gameOf(games, session.kind);
  const thought = presentation.replay?.(
    pastGameOf(click, session, seatFor(click, session, seat), publicT),
  );
  if (thought === undefined) return privately(t('unknown-control'));
  lastClips.set(actor.userId, now());
  return {
    kind: 'later',
    isPublic: true,
    async work({ think }) {
      const { steps, clip, highlight } = await think(thought);
      const screen =
        (step === HIGHLIGHT && highlight?.()) ||
        clip(Math.min(parseCount(step) ?? 0, steps.length - 1));
      return {
        ...screen,
        text: lines(screen.text, `-# ${publicT('replay-shared-by', { name: showName(actor) })}`),
      };
    },
  };
}
