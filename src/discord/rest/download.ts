import type { REST } from 'discord.js';
import { type Dispatcher, request } from 'undici';

const DISCORDS_HOSTS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const DEADLINE_MS = 10_000;

/** Fetches an attachment from Discord's own hosts or the API's, following no redirect. */
export async function download(
  { options }: REST,
  address: string,
  mostBytes: number,
): Promise<Buffer> {
  const url = new URL(address);
  if (![...DISCORDS_HOSTS, new URL(options.api).origin].includes(url.origin))
    throw new Error(`${url.origin} is not one of Discord's hosts`);
  const dispatcher = (options.agent as Dispatcher | null) ?? undefined;
  const { statusCode, body } = await request(url, {
    dispatcher,
    signal: AbortSignal.timeout(DEADLINE_MS),
  });
  if (statusCode !== 200) {
    await body.dump();
    throw new Error(`The attachment's host answered ${statusCode}`);
  }
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > mostBytes) throw new Error('The attachment is larger than was said');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
