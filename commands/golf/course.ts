import { SlashCommandBuilder } from '@discordjs/builders';
import type { Call, Click, Command, Reply, Request } from '../../src/discord/command.js';
import { privately } from '../../src/discord/command.js';
import { makeId } from '../../src/engine/dice.js';
import { range } from '../../src/engine/lists.js';
import type { LogEntry } from '../../src/engine/log.js';
import { COURSES } from '../../src/games/golf/courses/courses.js';
import type { PlayedHole } from '../../src/games/golf/courses/played-holes.js';
import { holesOf } from '../../src/games/golf/courses/played-holes.js';
import type { Golf } from '../../src/games/golf/engine.js';
import { golfEngine } from '../../src/games/golf/engine.js';
import { holeKey } from '../../src/games/golf/pictures/moment.js';
import type { Hole } from '../../src/games/golf/rules/course/hole.js';
import type { BookEntry } from '../../src/games/golf/screens/course-book.js';
import { bookScreen, courseName, courseScreen } from '../../src/games/golf/screens/course-book.js';
import type { Translate } from '../../src/locale/translate.js';
import { makeCustomId, parseCount } from '../../src/screens/custom-id.js';
import type { HostedGame } from '../../src/screens/presentation.js';
import type { Button, Screen } from '../../src/screens/screen.js';
import { withNotice } from '../../src/screens/screen.js';
import { plainLetters } from '../../src/screens/text/letters.js';
import { defuse, givenName } from '../../src/screens/text/user-text.js';
import type { Session } from '../../src/store/games/session.js';
import { isGameOf } from '../../src/store/games/session.js';
import { IN_SERVERS, subcommand, typed } from '../shared/definitions.js';
import type { Offer } from '../shared/named-choices.js';
import { findOffer, offersFor, suggestOffers, unknownOffer } from '../shared/named-choices.js';
import { startButton } from '../shared/offers.js';

const MOST_COURSES = 100;
const NAME_LENGTH = 24;
const { kind } = golfEngine;

export function courseCommand(game: HostedGame): Command {
  const option = (t: Translate) => typed('course', t('course-option-course')).setRequired(true);
  return {
    definition: (t) =>
      new SlashCommandBuilder()
        .setName('course')
        .setDescription(t('course-command'))
        .setContexts(IN_SERVERS)
        .addSubcommand(
          subcommand('save', t('course-command-save')).addStringOption((name) =>
            name
              .setName('name')
              .setDescription(t('map-option-name'))
              .setRequired(true)
              .setMaxLength(NAME_LENGTH),
          ),
        )
        .addSubcommand(subcommand('list', t('course-command-list')))
        .addSubcommand(subcommand('show', t('course-command-show')).addStringOption(option(t)))
        .addSubcommand(subcommand('remove', t('course-command-remove')).addStringOption(option(t)))
        .toJSON(),
    run(call) {
      const { t, subcommand: verb } = call;
      if (verb === 'save') return saveLastGame(call, game);
      if (verb === 'list') return privately(bookScreen(t, bookOf(call), 0));
      const text = call.text('course') ?? '';
      const offer = findOffer(offered(call, game), text);
      if (offer === undefined)
        return privately(unknownOffer(t, 'course', offered(call, game), text));
      return privately(
        verb === 'show' ? show(call, offer.value, 0) : remove(call, offer.value, false),
      );
    },
    suggest: (call) => suggestOffers(offered(call, game), call.text('course')),
    clicks: {
      course(click) {
        const [action, id = '', number] = click.args;
        const page = parseCount(number) ?? 0;
        if (action === 'keep') return saveHole(click, game, id, page);
        const answer = click.inPrivate ? 'update' : 'private';
        if (action === 'list')
          return { kind: answer, screen: bookScreen(click.t, bookOf(click), page) };
        return {
          kind: answer,
          screen:
            action === 'remove' ? remove(click, id, true) : show(click, click.value ?? id, page),
        };
      },
    },
  };
}

function offered(call: Call, game: HostedGame): Offer[] {
  const isOurs = (value: string): boolean =>
    call.subcommand === 'show' && COURSES.some(({ id }) => id === value);
  return offersFor(call, game).filter(({ creation, value }) => creation || isOurs(value));
}

function bookOf({
  store: { creations, results, names },
  place: { guildId },
}: Request): BookEntry[] {
  const own = creations
    .kept(guildId, kind)
    .map((one) => ({ id: one.id, name: one.name, holes: creations.contentOf(one) as Hole[] }));
  return [...COURSES, ...own].map((course) => {
    const best = guildId === null ? undefined : results.courseRecord(guildId, course.id);
    const name = guildId && best?.userId && names.of({ guildId }, best.userId);
    return { ...course, record: best && { name: name || best.name, score: best.score } };
  });
}

function show(request: Request, id: string, hole: number): Screen {
  const { t, store, place } = request;
  const course = bookOf(request).find((one) => one.id === id);
  if (course === undefined) return { text: t('course-gone') };
  const creation = store.creations.byId(place.guildId, id);
  const designers = new Map(
    (creation ? store.creations.creditsOf(creation) : []).map(({ part, name }) => [part, name]),
  );
  return courseScreen(t, course, designers, hole, playButton(t, id));
}

function playButton(t: Translate, course: string): Button {
  return { ...startButton(kind, t('offer-start'), { course }), style: 'success' };
}

function remove({ t, store, place, actor }: Request, id: string, isConfirmed: boolean): Screen {
  const creation = store.creations.byId(place.guildId, id);
  if (creation?.kind !== kind) return { text: t('course-gone') };
  if (creation.userId !== actor.userId && !actor.moderator && !actor.manager)
    return { text: t('course-not-yours') };
  const name = defuse(creation.name);
  if (!isConfirmed) {
    const button = {
      id: makeCustomId('course', 'remove', id),
      label: t('creation-remove'),
      style: 'danger',
    } as const;
    return { text: t('course-ask-remove', { name }), rows: [[button]] };
  }
  store.creations.remove(creation);
  return { text: t('course-removed', { name }) };
}

/** A daily's holes stay out of the book, since others have yet to play them. */
function saveLastGame(call: Call, game: HostedGame): Reply {
  const { t, store, actor } = call;
  const name = givenName(call.text('name') ?? '', NAME_LENGTH);
  if (!plainLetters(name).trim()) return privately(t('creation-needs-name'));
  if (findOffer(offersFor(call, game), name))
    return privately(t('creation-name-taken', { name: defuse(name) }));
  const session = store.games.lastFinishedBy(actor.userId, kind, false);
  const holes = session ? playedIn(call, session) : [];
  return session && holes.length > 0
    ? keep(call, session, name, holes, true)
    : privately(t('course-no-game'));
}

function saveHole(click: Click, game: HostedGame, gameId: string, number: number): Reply {
  const { t, publicT, sessions, place } = click;
  const session = sessions.byId(gameId);
  const isHere =
    session?.guildId != null &&
    session.guildId === place.guildId &&
    click.canSee(session.channelId ?? '');
  const hole = isHere ? playedIn(click, session)[number - 1] : undefined;
  if (!session || !hole) return privately(t('unknown-game'));
  const taken = offersFor(click, game);
  const names = range(MOST_COURSES + 1).map((n) => publicT('course-hole-name', { number: n + 1 }));
  return keep(click, session, names.find((name) => !findOffer(taken, name)) ?? gameId, [hole]);
}

function playedIn({ store }: Request, session: Session): PlayedHole[] {
  if (!isGameOf(golfEngine, session) || session.state === null) return [];
  return holesOf(
    { ...session, seats: session.seats.length },
    store.games.log(session.id) as LogEntry<Golf>[],
  );
}

function keep(
  request: Request,
  { seats }: Session,
  name: string,
  played: readonly PlayedHole[],
  isTyped = false,
): Reply {
  const {
    t,
    store,
    place: { guildId },
    actor,
    now,
  } = request;
  if (guildId === null) return privately(t('unknown-command'));
  const holes = played.map(({ hole }) => hole);
  const book = bookOf(request);
  const same = book.find((course) => `${course.holes.map(holeKey)}` === `${holes.map(holeKey)}`);
  const own = same && store.creations.byId(guildId, same.id);
  if (isTyped && own?.userId === actor.userId) {
    store.creations.rename(own, name);
    return privately(withNotice(t('course-saved'), show(request, own.id, 0)));
  }
  if (same)
    return privately({
      text: t('course-already-kept', { name: defuse(courseName(t, same)) }),
      rows: [[playButton(t, same.id)]],
    });
  if (book.length - COURSES.length >= MOST_COURSES)
    return privately(t('course-too-many', { limit: MOST_COURSES }));

  const id = `own-${makeId()}`;
  const credits = played.flatMap(({ designer }, part) => {
    const { userId, name } = seats[designer ?? -1] ?? {};
    return userId && name ? { part, userId, name } : [];
  });
  store.transaction(() =>
    store.creations.save(
      { id, guildId, kind, name, status: 'kept', userId: actor.userId },
      holes,
      now(),
      credits,
    ),
  );
  return privately(withNotice(t('course-saved'), show(request, id, 0)));
}
