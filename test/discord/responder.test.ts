import { InteractionResponseType } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Responder } from '../../src/discord/rest/responder.js';

test.each([
  [0, 1500],
  [1400, 1500],
  [1600, 0],
])('with answers %d ms behind, a click is deferred after %d ms', async (lag, wait) => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const callbacks = [];
  const api = { acknowledge: async (_, { type }) => void callbacks.push([type, Date.now()]) };
  const message = { id: '1', flags: new Set() };
  const authorizingIntegrationOwners = { guildId: 'server', userId: null };
  const click = { user: {}, message, authorizingIntegrationOwners, isMessageComponent: () => true };
  new Responder(api, click, 0, lag);
  // Not every timer: the caches of earlier tests' bots set theirs again for ever.
  await vi.advanceTimersByTimeAsync(3000);
  expect(callbacks).toEqual([[InteractionResponseType.DeferredMessageUpdate, wait]]);
});
