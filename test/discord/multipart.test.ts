import { expect, test } from 'vitest';
import { sendEncoded } from '../../src/discord/rest/multipart.js';

test("Node's own parser reads back the body and every byte of the files", async () => {
  const payload = { content: 'さいころ "quoted"\r\n--' };
  const data = Buffer.from([13, 10, 45, 45, 0, 255, 13, 10]);
  const files = ['a.png', 'b.png'].map((name) => ({ name, contentType: 'image/png', data }));
  const form = await sendEncoded(payload, files, ({ body, headers }) =>
    new Response(body, { headers }).formData(),
  );

  expect([...form.keys()]).toEqual(['payload_json', 'files[0]', 'files[1]']);
  expect(JSON.parse(form.get('payload_json'))).toEqual(payload);
  expect(form.get('files[1]')).toMatchObject({ name: 'b.png', type: 'image/png' });
  expect(Buffer.from(await form.get('files[1]').arrayBuffer())).toEqual(data);
});

test('the memory of a request serves another only once Discord has answered it', async () => {
  const files = [{ name: 'a.png', contentType: 'image/png', data: Buffer.alloc(200_000) }];
  const memories = [];
  const send = (answer: () => unknown) =>
    sendEncoded({}, files, async ({ body }) => {
      memories.push(body.buffer);
      return answer();
    });

  await send(() => send(() => 'while the first is on its way'));
  await expect(send(() => Promise.reject(new Error('timed out')))).rejects.toThrow('timed out');
  await send(() => 'after a failure');

  expect(memories.map((memory) => memories.indexOf(memory))).toEqual([0, 1, 0, 1]);
});
