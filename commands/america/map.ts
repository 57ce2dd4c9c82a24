import { createHash } from 'node:crypto';
import { SlashCommandBuilder } from '@discordjs/builders';
import type {
  Attachment,
  Call,
  Click,
  Command,
  Reply,
  Request,
  Tools,
} from '../../src/discord/command.js';
import { privately } from '../../src/discord/command.js';
import { makeId } from '../../src/engine/dice.js';
import { gridOf, SAMPLE_GRID } from '../../src/games/america/maps/grid/export.js';
import { mapFromFile } from '../../src/games/america/maps/grid/import.js';
import { MOST_BYTES } from '../../src/games/america/maps/grid/limits.js';
import type { MapFile } from '../../src/games/america/maps/map-file.js';
import { mapOf } from '../../src/games/america/maps/maps.js';
import type { GameMap } from '../../src/games/america/rules/map.js';
import { explainGridFault } from '../../src/games/america/screens/grid-faults.js';
import {
  blankSheet,
  describeMap,
  expertsMean,
} from '../../src/games/america/screens/map-preview.js';
import { makeCustomId } from '../../src/screens/custom-id.js';
import type { HostedGame } from '../../src/screens/presentation.js';
import type { Screen } from '../../src/screens/screen.js';
import { plainLetters } from '../../src/screens/text/letters.js';
import { defuse, givenName } from '../../src/screens/text/user-text.js';
import { lines } from '../../src/screens/text/words.js';
import type { Creation } from '../../src/store/creations.js';
import { IN_SERVERS, subcommand, typed } from '../shared/definitions.js';
import { findOffer, offersFor, suggestOffers, unknownOffer } from '../shared/named-choices.js';
import { startButton } from '../shared/offers.js';

const MOST_MAPS = 25;
const NAME_LENGTH = 24;
/** The servers whose file is being read. One at a time each is plenty, and bounds the work. */
const reading = new Set<string>();

type Handler = (request: Request, guildId: string) => Reply;

export function mapCommand(game: HostedGame): Command {
  return {
    definition: (t) =>
      new SlashCommandBuilder()
        .setName('map')
        .setDescription(t('map-command'))
        .setContexts(IN_SERVERS)
        .addSubcommand(
          subcommand('add', t('map-command-add'))
            .addAttachmentOption((option) =>
              option.setName('file').setDescription(t('map-option-file')).setRequired(true),
            )
            .addStringOption((option) =>
              option
                .setName('name')
                .setDescription(t('map-option-name'))
                .setRequired(true)
                .setMaxLength(NAME_LENGTH),
            ),
        )
        .addSubcommand(subcommand('list', t('map-command-list')))
        .addSubcommand(
          subcommand('show', t('map-command-show')).addStringOption(
            typed('map', t('map-option-map')).setRequired(true),
          ),
        )
        .addSubcommand(
          subcommand('export', t('map-command-export')).addStringOption(
            typed('map', t('map-option-export')),
          ),
        )
        .addSubcommand(
          subcommand('remove', t('map-command-remove')).addStringOption(
            typed('map', t('map-option-map')).setRequired(true),
          ),
        )
        .toJSON(),
    run(call) {
      if (call.subcommand === 'add')
        return asManager(call, (_, guildId) => add(call, game, guildId));
      return call.subcommand === 'list' ? list(call, game) : withMap(call, game);
    },
    suggest: (call) => suggestOffers(offered(call, game), call.text('map')),
    clicks: {
      map: (click) =>
        asManager(click, (_, guildId) => {
          const [action, id = ''] = click.args;
          const creation = click.store.creations.byId(guildId, id);
          if (action === 'save' && creation?.status === 'draft') return save(click, game, creation);
          const isDropped = action === 'discard' && creation?.status === 'draft';
          const isRemoved = action === 'remove' && creation?.status === 'kept';
          if (isDropped) click.store.creations.remove(creation);
          if (isRemoved) click.store.creations.retire(creation);
          const text = isRemoved
            ? click.t('map-removed', { name: defuse(creation.name) })
            : click.t(isDropped ? 'map-discarded' : 'map-gone');
          return { kind: 'update', screen: { text } };
        }),
    },
  };
}

function asManager(request: Request, handle: Handler): Reply {
  const {
    t,
    actor,
    place: { guildId },
  } = request;
  return guildId !== null && actor.manager
    ? handle(request, guildId)
    : privately(t('map-needs-manager'));
}

function offered(call: Call, game: HostedGame): ReturnType<typeof offersFor> {
  return offersFor(call, game).filter(({ creation }) => creation || call.subcommand !== 'remove');
}

function add(call: Call, game: HostedGame, guildId: string): Reply {
  const { t, store, actor, now } = call;
  const [file, name] = [call.file('file'), givenName(call.text('name') ?? '', NAME_LENGTH)];
  if (file === undefined || !plainLetters(name).trim()) return privately(t('creation-needs-name'));
  const fault =
    whyNotKept(call, game, name) ?? (file.size > MOST_BYTES ? t('map-too-large') : undefined);
  if (fault || reading.has(guildId)) return privately(fault ?? t('map-busy'));

  async function read(tools: Tools, given: Attachment): Promise<Screen> {
    const bytes = await tools.download(given, MOST_BYTES);
    if (bytes === undefined) return { text: t('map-not-fetched') };
    const ruling = await mapFromFile(given.name, bytes, name);
    if (!ruling.ok)
      return { text: lines(explainGridFault(t, ruling.refusal), `-# ${t('map-nothing-saved')}`) };
    const id = `draft-${makeId()}`;
    const map = mapOf({ map: idOf(guildId, ruling.value), carried: ruling.value });
    const mean = await tools.think(expertsMean(t, map));
    const draft = {
      id,
      guildId,
      kind: game.engine.kind,
      name,
      status: 'draft',
      userId: actor.userId,
    } as const;
    await tools.whenUnlocked(() =>
      store.transaction(() => {
        store.creations.forgetDraftsOf(guildId, actor.userId);
        store.creations.save(draft, map.file, now());
      }),
    );
    const replaces = findOffer(offersFor(call, game), name) !== undefined;
    return {
      text: lines(describeMap(t, map), mean, t(replaces ? 'map-ask-replace' : 'map-ask-save')),
      pictures: [blankSheet(t, map)],
      rows: [
        [
          { id: makeCustomId('map', 'save', id), label: t('map-save'), style: 'success' },
          { id: makeCustomId('map', 'discard', id), label: t('map-discard') },
        ],
      ],
    };
  }
  reading.add(guildId);
  return {
    kind: 'later',
    work: (tools) => read(tools, file).finally(() => reading.delete(guildId)),
  };
}

function whyNotKept(request: Request, game: HostedGame, name: string): string | undefined {
  const all = offersFor(request, game);
  const same = findOffer(all, name);
  if (same)
    return same.creation ? undefined : request.t('creation-name-taken', { name: defuse(name) });
  return all.filter(({ creation }) => creation).length >= MOST_MAPS
    ? request.t('map-too-many', { limit: MOST_MAPS })
    : undefined;
}

/** The same map keeps its boards when it is added again, and a changed one gets new ones. */
function idOf(guildId: string, file: unknown): string {
  return `own-${createHash('sha256')
    .update(guildId + JSON.stringify(file))
    .digest('hex')
    .slice(0, 16)}`;
}

function save(click: Click, game: HostedGame, draft: Creation): Reply {
  const { t, store, now } = click;
  const fault = whyNotKept(click, game, draft.name);
  if (fault) return privately(fault);
  const file = store.creations.contentOf(draft);
  const id = idOf(draft.guildId, file);
  store.transaction(() => {
    const replaced = findOffer(offersFor(click, game), draft.name)?.creation;
    if (replaced) store.creations.retire(replaced);
    store.creations.remove(draft);
    store.creations.save({ ...draft, id, status: 'kept' }, file, now());
  });
  const play = startButton(draft.kind, t('offer-start'), { map: id });
  return {
    kind: 'update',
    screen: {
      text: t('map-saved', { name: defuse(draft.name) }),
      rows: [[{ ...play, style: 'success' }]],
    },
  };
}

function list(call: Call, game: HostedGame): Reply {
  const maps = offersFor(call, game).map((offer) => mapFor(call, offer));
  return privately(
    lines(...maps.map((map) => `- ${describeMap(call.t, map)}`), `-# ${call.t('map-how-to-add')}`),
  );
}

function mapFor(
  { store }: Request,
  { value: map, creation }: ReturnType<typeof offersFor>[number],
): GameMap {
  return mapOf({ map, carried: creation && (store.creations.contentOf(creation) as MapFile) });
}

function withMap(call: Call, game: HostedGame): Reply {
  const { t, subcommand: verb } = call;
  const text = call.text('map');
  if (text === undefined)
    return privately({ text: t('map-exported'), file: { name: 'map.csv', text: SAMPLE_GRID } });
  const offer = findOffer(offered(call, game), text);
  if (offer === undefined) return privately(unknownOffer(t, 'map', offered(call, game), text));
  const map = mapFor(call, offer);
  if (verb === 'export')
    return privately({
      text: t('map-exported'),
      file: { name: 'map.csv', text: gridOf(map.file) },
    });
  if (verb === 'show') {
    const play = startButton(game.engine.kind, t('offer-start'), { map: map.id });
    return privately({ text: describeMap(t, map), pictures: [blankSheet(t, map)], rows: [[play]] });
  }
  const remove = {
    id: makeCustomId('map', 'remove', map.id),
    label: t('creation-remove'),
    style: 'danger',
  } as const;
  return asManager(call, () =>
    privately({ text: t('map-ask-remove', { name: defuse(map.name) }), rows: [[remove]] }),
  );
}
