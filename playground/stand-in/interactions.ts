import { randomUUID } from 'node:crypto';
import { InteractionType } from 'discord.js';
import type { Interaction } from './model.js';
import type { World } from './world.js';

export const ANSWER_WINDOW = 3000;
export const TOKEN_LIFETIME = 15 * 60_000;

export const INTERACTION_TYPES = {
  command: InteractionType.ApplicationCommand,
  component: InteractionType.MessageComponent,
  autocomplete: InteractionType.ApplicationCommandAutocomplete,
};

export function saveInteraction(world: World, interaction: Interaction): Interaction {
  world.state.interactions[interaction.id] = interaction;
  world.announce({ kind: 'interactionChanged', interaction });
  return interaction;
}

/** Carrying the id lets a webhook route, which has only the token, find its interaction. */
export const makeToken = (interactionId: string): string =>
  `interaction-${interactionId}-${randomUUID()}`;

export function interactionWith(world: World, token: string): Interaction | undefined {
  const interaction = world.state.interactions[token.split('-')[1] ?? ''];
  return interaction?.token === token ? interaction : undefined;
}
