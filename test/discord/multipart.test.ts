import { expect, test } from 'vitest';
import { encode } from '../../src/discord/multipart.js';

test("Node's own parser reads back the body and every byte of the files", async () => {
  const payload = { content: 'さいころ "quoted"\r\n--' };
  const data = Buffer.from([13, 10, 45, 45, 0, 255, 13, 10]);
  const files = ['a.png', 'b.png'].map((name) => ({ name, contentType: 'image/png', data }));
  const { body, headers } = encode(payload, files);
  const form = await new Response(body, { headers }).formData();

  expect([...form.keys()]).toEqual(['payload_json', 'files[0]', 'files[1]']);
  expect(JSON.parse(form.get('payload_json'))).toEqual(payload);
  expect(form.get('files[1]')).toMatchObject({ name: 'b.png', type: 'image/png' });
  expect(Buffer.from(await form.get('files[1]').arrayBuffer())).toEqual(data);
});
