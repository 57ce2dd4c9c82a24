import { z } from 'zod';
import { embeds, rows } from '../stand-in/message-schema.js';
import { snowflake } from '../stand-in/schema-parts.js';

const mentions = z.object({
  users: z.array(snowflake),
  roles: z.array(snowflake),
  everyone: z.boolean(),
});

const attachment = z.object({
  id: snowflake,
  filename: z.string(),
  description: z.string().nullable(),
  contentType: z.string(),
  size: z.int(),
});

const message = z.object({
  id: snowflake,
  channelId: snowflake,
  interactionId: snowflake.nullable(),
  ownerId: snowflake.nullable(),
  loading: z.boolean(),
  content: z.string(),
  embeds,
  components: rows,
  attachments: z.array(attachment),
  flags: z.int(),
  nonce: z.string().nullable(),
  mentions,
  pinged: mentions,
  createdAt: z.number(),
  editedAt: z.number().nullable(),
});

const cause = z.object({ userId: snowflake, command: z.string(), targetId: snowflake.optional() });

const messages = z.array(z.object({ message, cause: cause.optional() }));

const chat = z.object({
  messages,
  threads: z.array(z.object({ id: snowflake, parentId: snowflake, name: z.string() })),
  pingsSeen: z.array(z.tuple([z.string(), snowflake])),
});

// A playground that had only one channel saved the bare list.
export const historyFile = z.union([
  chat,
  messages.transform((list) => ({ messages: list, threads: [], pingsSeen: [] })),
]);
