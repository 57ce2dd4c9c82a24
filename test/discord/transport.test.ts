import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { REST } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { makeRequest } from '../../src/discord/transport.js';

/** Each request gets the next of `answers`. */
async function restFor(answers, options = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const answer = answers[requests.length];
    requests.push({ method, url, token: headers.authorization, body: await text(request) });
    answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const api = `http://127.0.0.1:${server.address().port}`;
  return { rest: new REST({ api, makeRequest, ...options }).setToken('t'), requests };
}

const json =
  (status, body, headers = {}) =>
  (response) =>
    response
      .writeHead(status, { 'Content-Type': 'application/json', ...headers })
      .end(JSON.stringify(body));

test('a request arrives whole, and an answer that comes in parts is read whole', async () => {
  const answer = Buffer.from('{"name":"Zoë"}');
  const { rest, requests } = await restFor([
    (response) => {
      // Cut within the ë.
      response.writeHead(200, { 'content-type': 'application/json' }).write(answer.subarray(0, 12));
      setTimeout(() => response.end(answer.subarray(12)), 10);
    },
  ]);
  const query = new URLSearchParams({ wait: 'true' });
  expect(await rest.patch('/a', { body: { text: '🎲' }, query })).toEqual({ name: 'Zoë' });
  expect(requests).toEqual([
    { method: 'PATCH', url: '/v10/a?wait=true', token: 'Bot t', body: '{"text":"🎲"}' },
  ]);
});

test('an answer with no content is empty', async () => {
  const { rest } = await restFor([(response) => response.writeHead(204).end()]);
  expect((await rest.delete('/a')).byteLength).toBe(0);
});

test('a refusal keeps its code, and a fault its status', async () => {
  const refusal = json(404, { code: 10008, message: 'Unknown Message' });
  const { rest } = await restFor([refusal, json(502, {})], { retries: 0 });
  await expect(rest.get('/a')).rejects.toMatchObject({ code: 10008, status: 404 });
  await expect(rest.get('/a')).rejects.toMatchObject({ status: 502, message: 'Bad Gateway' });
});

test('discord.js learns of a rate limit, and asks again', async () => {
  const limit = { 'Retry-After': '0.01', 'X-RateLimit-Limit': '5', 'X-RateLimit-Scope': 'shared' };
  const { rest } = await restFor([json(429, {}, limit), json(200, { id: '1' })], { offset: 0 });
  const heard = [];
  rest.on('restDebug', (line) => heard.push(line));
  expect(await rest.get('/a')).toEqual({ id: '1' });
  expect(heard.join()).toMatch(/Limit\s+: 5\s+Retry After\s+: 10ms[\s\S]*Scope\s+: shared/);
});

test.each([
  ['never comes', () => {}],
  ['stalls halfway', (response) => response.writeHead(200).write('{')],
])('a request whose answer %s is made again', async (_, stall) => {
  const { rest, requests } = await restFor([stall, json(200, { id: '1' })], { timeout: 500 });
  expect(await rest.get('/a')).toEqual({ id: '1' });
  expect(requests.length).toBe(2);
});

test('an answer that is cut off is an error', async () => {
  const cut = (response) =>
    response.writeHead(200, { 'Content-Length': 9 }).write('{}', () => response.destroy());
  const { rest } = await restFor([cut], { retries: 0 });
  await expect(rest.get('/a')).rejects.toThrow('other side closed');
});
