import { ButtonStyle, ComponentType, MessageFlags } from 'discord.js';
import { z } from 'zod';
import { allDifferent, type choice, lengthOf, snowflake, sum, text } from './schema-parts.js';

// Objects are strict although Discord ignores unknown keys: a misspelt key is always a bug.

const link = z.url({ protocol: /^https?$/ }).max(2048);
const pictureUrl = z.union([link, z.string().regex(/^attachment:\/\/[\w.-]+$/)]);
const picture = z.strictObject({ url: pictureUrl });

const embed = z.strictObject({
  type: z.literal('rich').nullish(),
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  url: link.nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  author: z
    .strictObject({ name: text(1, 256), url: link.nullish(), icon_url: pictureUrl.nullish() })
    .nullish(),
  footer: z.strictObject({ text: text(1, 2048), icon_url: pictureUrl.nullish() }).nullish(),
  image: picture.nullish(),
  thumbnail: picture.nullish(),
  fields: z
    .array(
      z.strictObject({ name: text(0, 256), value: text(0, 1024), inline: z.boolean().nullish() }),
    )
    .max(25)
    .nullish(),
});

export type Embed = z.infer<typeof embed>;

export function textsOf({ author, title, description, fields, footer }: Embed): string[] {
  const inFields = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [author?.name, title, description, ...inFields, footer?.text].flatMap((t) => t || []);
}

export const embeds = z
  .array(
    embed.refine(
      (one) => textsOf(one).length > 0 || Boolean(one.image ?? one.thumbnail),
      'An embed cannot be empty',
    ),
  )
  .max(10)
  .refine(
    (all) => sum(all.flatMap(textsOf).map(lengthOf)) <= 6000,
    'Embed size exceeds maximum size of 6000',
  );

// biome-ignore lint/complexity/useRegexLiterals: our compiler target has no `v` flag for literals
const ONE_EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');

const emoji = z
  .strictObject({ id: snowflake.nullish(), name: text(1, 32), animated: z.boolean().nullish() })
  .refine(
    ({ id, name }) => Boolean(id) || ONE_EMOJI.test(name) || ONE_EMOJI.test(`${name}\uFE0F`),
    'Invalid emoji',
  );

const button = z
  .strictObject({
    type: z.literal(ComponentType.Button),
    id: z.int().nullish(),
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: text(1, 80).nullish(),
    emoji: emoji.nullish(),
    custom_id: text(1, 100).nullish(),
    url: link.max(512).nullish(),
    disabled: z.boolean().nullish(),
  })
  .refine((b) => Boolean(b.label ?? b.emoji), 'A button needs a label or an emoji')
  .refine(
    (b) => (b.style === ButtonStyle.Link ? b.url && !b.custom_id : b.custom_id && !b.url),
    'A link button takes a url, and any other a custom id',
  );

const select = z
  .strictObject({
    type: z.literal(ComponentType.StringSelect),
    id: z.int().nullish(),
    custom_id: text(1, 100),
    placeholder: text(0, 150).nullish(),
    min_values: z.int().min(0).max(25).nullish(),
    max_values: z.int().min(1).max(25).nullish(),
    disabled: z.boolean().nullish(),
    options: z
      .array(
        z.strictObject({
          label: text(1, 100),
          value: text(1, 100),
          description: text(0, 100).nullish(),
          emoji: emoji.nullish(),
          default: z.boolean().nullish(),
        }),
      )
      .min(1)
      .max(25),
  })
  .refine((s) => allDifferent(s.options.map((o) => o.value)), 'An option value is used twice')
  .refine(
    (s) => (s.min_values ?? 1) <= (s.max_values ?? 1) && (s.max_values ?? 1) <= s.options.length,
    'min_values and max_values must fit the options',
  )
  .refine(
    (s) => s.options.filter((o) => o.default).length <= (s.max_values ?? 1),
    'Too many default options',
  );

const row = z.strictObject({
  type: z.literal(ComponentType.ActionRow),
  id: z.int().nullish(),
  components: z
    .array(z.discriminatedUnion('type', [button, select]))
    .min(1)
    .max(5)
    .refine(
      (all) => all.length === 1 || all.every(({ type }) => type === ComponentType.Button),
      'A select takes a whole row',
    ),
});

export const rows = z
  .array(row)
  .max(5)
  .refine(
    (all) => allDifferent(all.flatMap((r) => r.components).flatMap((c) => c.custom_id ?? [])),
    'Component custom id cannot be duplicated',
  );

const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
    replied_user: z.boolean().nullish(),
  })
  .refine(
    (allowed) => !allowed.parse?.some((kind) => kind !== 'everyone' && allowed[kind]?.length),
    'A kind in parse cannot also be listed by id',
  );

const attachment = z.strictObject({
  id: z.union([snowflake, z.int().min(0)]).transform(String),
  filename: text(1, 1024).nullish(),
  description: text(0, 1024).nullish(),
  title: text(0, 1024).nullish(),
  waveform: z.null().optional(),
  duration_secs: z.null().optional(),
});

const SETTABLE_FLAGS =
  MessageFlags.SuppressEmbeds | MessageFlags.Ephemeral | MessageFlags.SuppressNotifications;

export const messageBody = z.strictObject({
  content: text(0, 2000).nullish(),
  embeds: embeds.nullish(),
  components: rows.nullish(),
  attachments: z.array(attachment).max(10).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~SETTABLE_FLAGS) === 0, 'Unsupported flag, such as Components V2')
    .nullish(),
  tts: z.boolean().nullish(),
  nonce: z.union([text(1, 25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z.looseObject({ message_id: snowflake }).nullish(),
});

export type MessageBody = z.infer<typeof messageBody>;
export type AllowedMentions = z.infer<typeof allowedMentions>;
export type Row = z.infer<typeof row>;
export type Button = z.infer<typeof button>;
export type Select = z.infer<typeof select>;
export type Choice = z.infer<typeof choice>;
