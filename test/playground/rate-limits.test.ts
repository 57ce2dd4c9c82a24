import { expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../../playground/stand-in/server.js';
import { range } from '../../src/engine/lists.js';

async function poster() {
  const { world, apiUrl, token, close } = await startStandIn();
  onTestFinished(close);
  const guildId = world.addGuild('Game night').id;
  const post = ({ id }) =>
    fetch(`${apiUrl}/v10/channels/${id}/messages`, {
      method: 'POST',
      headers: { authorization: `Bot ${token}`, 'content-type': 'application/json' },
      body: '{"content":"Hello"}',
    });
  return { world, post, guildId };
}

test("a channel's bucket counts down in its headers, and then refuses that channel alone", async () => {
  const { world, post, guildId } = await poster();
  const [busy, quiet] = range(2).map(() => world.addChannel({ kind: 'text', guildId }));
  const answers = await Promise.all(range(6).map(() => post(busy)));
  const told = answers.map(
    ({ status, headers }) => `${status} ${headers.get('x-ratelimit-remaining')}`,
  );
  expect(told.sort()).toEqual(['200 0', '200 1', '200 2', '200 3', '200 4', '429 0']);
  expect((await post(quiet)).status).toBe(200);
});

test('a voice chat without Connect, a private thread and a server without the bot user are shut', async () => {
  const { world, post, guildId } = await poster();
  const parentId = world.addChannel({ kind: 'text', guildId }).id;
  const bare = world.addGuild('Bare', { commandsOnly: true });
  for (const plan of [
    { kind: 'voice', guildId },
    { kind: 'thread', parentId, private: true },
    { kind: 'text', guildId: bare.id },
  ])
    expect(await (await post(world.addChannel(plan))).json()).toMatchObject({ code: 50001 });
});
