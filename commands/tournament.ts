import type { SlashCommandSubcommandBuilder } from '@discordjs/builders';
import { SlashCommandBuilder } from '@discordjs/builders';
import { InteractionContextType } from 'discord.js';
import type { Call, Command, Reply } from '../src/discord/command.js';
import { privately } from '../src/discord/command.js';
import { Entries, isOpen, MOST_ROUNDS } from '../src/events/tournaments/entries.js';
import { holdsTournaments } from '../src/events/tournaments/scoring.js';
import { ENGLISH } from '../src/locale/catalogue.js';
import type { Translate } from '../src/locale/translate.js';
import type { HostedGame } from '../src/screens/presentation.js';
import { POSTING, whyNoPosts, whyNoThread } from '../src/screens/problems/permissions.js';
import { givenName } from '../src/screens/text/user-text.js';
import type { Tournament } from '../src/store/events/tournaments.js';
import { addStartOption, choice, gameOption, subcommand } from './shared/definitions.js';
import { offersFor, openOption, suggestOffers } from './shared/named-choices.js';
import { setupOf, unknownChoice } from './shared/start.js';
import {
  actOn,
  refusedEntry,
  TOURNAMENT_POSTS,
  tournamentClicked,
} from './shared/tournament-actions.js';

const PACES_OFFERED = ['live', 'slow', 'own'] as const;
const USUAL_ROUNDS = 3;
const NAME_LENGTH = 40;
const SEARCHED = 20;
const VERBS = ['join', 'leave', 'begin', 'standings', 'export', 'cancel'] as const;

export function tournamentCommand(all: readonly HostedGame[]): Command {
  const games = all.filter(({ engine }) => holdsTournaments(engine));
  return {
    definition(t) {
      const builder = new SlashCommandBuilder()
        .setName('tournament')
        .setDescription(t('tournament-command'))
        .setContexts(InteractionContextType.Guild)
        .addSubcommand(defineCreate(t, games));
      for (const verb of VERBS)
        builder.addSubcommand(subcommand(verb, t(`tournament-command-${verb}`)));
      return builder.toJSON();
    },
    run(call) {
      if (call.subcommand === 'create') return create(call, games);
      const tournament = findTournament(call);
      const verb = VERBS.find((one) => one === call.subcommand);
      return tournament && verb
        ? actOn(call, tournament, verb)
        : privately(call.t('tournament-none'));
    },
    suggest: (call, option) =>
      games
        .filter((game) => openOption(game)?.name === option)
        .flatMap((game) => suggestOffers(offersFor(call, game), call.text(option))),
    clicks: { tournament: tournamentClicked },
    posts: TOURNAMENT_POSTS,
  };
}

function defineCreate(t: Translate, games: readonly HostedGame[]): SlashCommandSubcommandBuilder {
  const paces = PACES_OFFERED.map((value) => ({ name: t(`pace-${value}`), value }));
  const builder = subcommand('create', t('tournament-command-create'))
    .addStringOption(gameOption(t, games, t('command-challenge-game')).setRequired(true))
    .addIntegerOption((option) =>
      option
        .setName('rounds')
        .setDescription(t('tournament-option-rounds'))
        .setMinValue(1)
        .setMaxValue(MOST_ROUNDS),
    )
    .addStringOption(choice('pace', t('command-start-pace'), paces))

    .addStringOption((option) =>
      option.setName('name').setDescription(t('tournament-option-name')).setMaxLength(NAME_LENGTH),
    );
  const counts = games
    .flatMap(({ presentation }) => presentation.startOptions)
    .filter(({ kind }) => kind === 'count');
  for (const option of [...games.flatMap((game) => openOption(game) ?? []), ...counts])
    addStartOption(t, builder, option);
  return builder;
}

function create(call: Call, games: readonly HostedGame[]): Reply {
  const {
    t,
    store,
    sessions,
    place: { guildId, channelId },
    actor,
    options: given,
    now,
  } = call;
  const game = games.find(({ engine }) => engine.kind === given.game);
  if (guildId === null || game === undefined) return privately(t('unknown-command'));
  if (!call.mayRunEvents) return privately(t('tournament-needs-organizer'));
  const { engine, presentation } = game;
  const pace = PACES_OFFERED.find((one) => one === given.pace) ?? 'live';
  const ownOptions = [
    'game',
    'rounds',
    'pace',
    'name',
    ...presentation.startOptions.map(({ name }) => name),
  ];
  const foreign =
    pace === 'own' && !engine.sameDice
      ? 'pace:own'
      : Object.keys(given).find((name) => !ownOptions.includes(name));
  if (foreign)
    return privately(t('tournament-not-for-game', { option: foreign, game: presentation.name(t) }));

  const unknown = unknownChoice(call, game, given);
  if (unknown) return privately(unknown);

  const parent = call.threadParent();
  if ('missing' in parent || parent.channelId !== channelId)
    return privately(whyNoThread(t, 'missing' in parent ? parent.missing : []));
  const missing = call.botLacksIn(channelId, POSTING);
  if (missing.length > 0) return privately(whyNoPosts(t, channelId, missing));

  const ruling = new Entries(store, sessions, now).create({
    ...{ guildId, channelId, pace, kind: engine.kind, locale: actor.locale ?? ENGLISH },
    name: givenName(given.name ?? '', NAME_LENGTH) || null,
    options: setupOf(call, game, given).options,
    rounds: call.integer('rounds', 1, MOST_ROUNDS) ?? USUAL_ROUNDS,
  });
  return ruling.ok
    ? { kind: 'post', post: { kind: 'tournament', subject: ruling.value.id } }
    : refusedEntry(call, ruling.refusal);
}

/** That of this channel, or of the one that this thread is in. Failing that, one that the caller can see. */
function findTournament(call: Call): Tournament | undefined {
  const { guildId, channelId } = call.place;
  const parent = call.threadParent();
  const here = 'channelId' in parent ? parent.channelId : channelId;
  const seen = (guildId === null ? [] : call.store.tournaments.latestIn(guildId, SEARCHED)).filter(
    (one) => one.channelId === here || call.canSee(one.channelId),
  );
  const open = seen.filter(isOpen);
  const likely = open.length > 0 ? open : seen;
  return likely.find((one) => one.channelId === here) ?? likely[0];
}
