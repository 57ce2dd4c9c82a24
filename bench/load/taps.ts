import { ComponentType } from 'discord.js';
import type { Message } from '../../playground/stand-in/model.js';
import type { Press } from '../../playground/stand-in/players.js';
import { choose, type Dice } from '../../src/engine/dice.js';
import { cheapest } from '../../src/engine/lists.js';
import type { Party } from './parties.js';

/** What a party can see. Panels are by user id. */
export interface Sight {
  table: Message | undefined;
  readonly panels: Map<string, Message>;
}

export interface Tap extends Press {
  readonly userId: string;
}

interface Control extends Press {
  readonly label: string;
  readonly isPrimary: boolean;
}

/** A sensible next tap, from the messages alone. Absent while they wait for the bot. */
export function nextTap(
  party: Party,
  sight: Sight,
  busy: ReadonlySet<string>,
  random: Dice,
): Tap | undefined {
  const onTable = controlsOf(sight.table, random);
  const labelled = (label: string): Control | undefined =>
    onTable.find((control) => control.label === label);
  const by = (userId: string | undefined, press: Press | undefined): Tap | undefined =>
    userId === undefined || press === undefined || busy.has(userId)
      ? undefined
      : { ...press, userId };
  const [host] = party.userIds;

  const restart = labelled('Rematch') ?? labelled('Resume');
  if (restart) return by(host, restart);
  if (labelled('Begin')) {
    const seated = Number(/Players \((\d+)\)/.exec(sight.table?.content ?? '')?.[1]);
    return (
      by(party.userIds[seated], labelled('Join')) ??
      (seated < party.userIds.length ? undefined : by(host, labelled('Begin')))
    );
  }
  if (party.kind === 'golf') {
    const press = golfTap(onTable, sight.table?.attachments[0]?.description ?? '');
    return by(party.userIds[Number(press?.customId.split(':')[3])], press);
  }

  const game = labelled('Play')?.customId.split(':')[2];
  const taps = party.userIds.flatMap((userId) => {
    const controls = controlsOf(sight.panels.get(userId), random);
    if (!controls.some(({ customId }) => customId.includes(`:press:${game}:`)))
      return by(userId, labelled('Play')) ?? [];
    const places = controls.filter(({ customId }) => /:(write|cross|skip):/.test(customId));
    return (places.length > 0 && by(userId, choose(places, random))) || [];
  });
  // Everyone opens their panel before anyone plays on.
  const opening = taps.find(({ message }) => message === sight.table);
  return opening ?? (taps.length > 0 ? choose(taps, random) : undefined);
}

/** Aims by the picture's description, with the club whose length is nearest. */
function golfTap(controls: readonly Control[], description: string): Control | undefined {
  const labelled = (label: string): Control | undefined =>
    controls.find((control) => control.label === label);
  const quick = ['Let it fly', 'Straight on', 'Accept', 'Surprise me'].flatMap(
    (label) => labelled(label) ?? [],
  );
  if (quick.length > 0) return quick[0];
  const legs = [
    ...(/The green is ([^.]*)/.exec(description)?.[1] ?? '').matchAll(/(\d+) ([NSEW]+)/g),
  ];
  if (legs.length === 0) return undefined;
  const [, hexes, way = ''] = cheapest(legs, ([, length]) => -Number(length));
  if (!labelled(way)?.isPrimary) return labelled(way);
  // Not the Putter, which sand refuses.
  const clubs = controls.filter(
    ({ label }) =>
      /~\d/.test(label) && !(label.startsWith('Putter') && description.includes('sand,')),
  );
  return cheapest(clubs, ({ label }) => Math.abs(Number(label.split('~')[1]) - Number(hexes)));
}

function controlsOf(message: Message | undefined, random: Dice): Control[] {
  return (message?.components ?? [])
    .flatMap((row) => row.components)
    .flatMap((control): Control | [] => {
      if (!message || control.disabled || !control.custom_id) return [];
      const press = { message, customId: control.custom_id };
      return control.type === ComponentType.Button
        ? { ...press, label: control.label ?? '', isPrimary: control.style === 1 }
        : {
            ...press,
            label: '',
            isPrimary: false,
            values: [choose(control.options, random).value],
          };
    });
}
