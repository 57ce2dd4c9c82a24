import type { Player, SeenMessage, TestChannel } from './discord.js';

export const tableIn = (channel: TestChannel) => channel.messages().at(-1) as SeenMessage;

export const labels = (message: SeenMessage) => message.buttons.map(({ label }) => label);

export const isAreaButton = ({ custom_id }: { custom_id?: string | null }) =>
  /:(write|cross|skip):/.test(custom_id ?? '');

export const isRegionButton = ({ custom_id }: { custom_id?: string | null }) =>
  /:draft:[^:]*~/.test(custom_id ?? '');
export const hasDieToPlay = (panel: SeenMessage) =>
  panel.buttons.some((button) => isAreaButton(button) || isRegionButton(button));

export const rollOf = (message: SeenMessage) => message.text.match(/Round \d of 8, roll \d/)?.[0];

/** Plays the panel's die in the first place offered. */
export async function tap(player: Player, panel: SeenMessage): Promise<SeenMessage> {
  const areas = panel.buttons.some(isRegionButton)
    ? await player.click(panel, isRegionButton)
    : panel;
  return player.click(areas, isAreaButton);
}

/** Plays one die as autocomplete suggests; `undefined` if none is left to play. */
export async function type(player: Player): Promise<SeenMessage | undefined> {
  const [die] = await player.autocomplete('america place', 'die');
  if (die === undefined) return undefined;
  for (const command of ['america place', 'america cross']) {
    const [state] = await player.autocomplete(command, 'state', '', { die: die.value });
    if (state) return player.command(command, { state: state.value, die: die.value });
  }
  return player.command('america skip', { die: die.value });
}

/** A game under way with fixed dice. The first player hosts. */
export async function beginAmerica(
  bot: { seed(channel: TestChannel, seed: string): void },
  channel: TestChannel,
  names: string[],
  options = {},
) {
  const players = names.map((name) => channel.addPlayer(name)) as [Player, Player, ...Player[]];
  const [host, ...guests] = players;
  await host.command('america start', options);
  bot.seed(channel, 'game night');
  for (const guest of guests) await guest.command('america join');
  await host.command('america begin');
  return players;
}

/** Plays die after die in the first place offered, until the panel has none left or `until` holds. */
export async function tapOn(player: Player, first: SeenMessage, until = (_panel) => false) {
  let panel = first;
  while (hasDieToPlay(panel) && !until(panel)) panel = await tap(player, panel);
  return panel;
}

export const panelOf = (player: Player) => player.sees().findLast(({ ephemeral }) => ephemeral);
