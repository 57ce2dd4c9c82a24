import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
  type RESTPatchAPIChannelMessageJSONBody,
} from 'discord.js';
import type { PictureQueue, Urgency } from '../../drawing/queue.js';
import type { Picture, Row, Screen } from '../../screens/screen.js';

export interface Upload {
  readonly name: string;
  readonly contentType: string;
  readonly data: Buffer;
}

export interface Payload {
  readonly body: RESTPatchAPIChannelMessageJSONBody;
  readonly files: Upload[];
}

const CONTENT_LENGTH = 2000;
const ALT_LENGTH = 1024;
// Discord takes 10 MiB.
const PLAIN_FILE_BYTES = 8_000_000;

const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

/** The screen without its pictures. An edit with this leaves the message's pictures as they are. */
export function textPayload({ text, rows = [], pings }: Screen): Payload {
  // An embed holds twice as much, which a list of fifty players can need.
  const long = text.length > CONTENT_LENGTH;
  return {
    files: [],
    body: {
      content: long ? '' : text,
      embeds: long ? [{ description: text }] : [],
      components: rows.map(actionRow).filter(({ components }) => components.length > 0),
      allowed_mentions: { parse: [], users: pings && [...pings] },
    },
  };
}

/** Where embeds are barred, a long text loses its last lines. */
export function withoutEmbed({ body, files }: Payload): Payload {
  const text = body.embeds?.[0]?.description;
  if (text === undefined) return { body, files };
  const content = `${text.slice(0, text.lastIndexOf('\n', CONTENT_LENGTH - 2) + 1)}…`;
  return { files, body: { ...body, content, embeds: [] } };
}

export async function fullPayload(
  screen: Screen,
  queue: PictureQueue,
  urgency: Urgency,
  signal?: AbortSignal,
): Promise<Payload> {
  const pictures = screen.pictures ?? [];
  const typeOf = ({ stills }: Picture): string => (stills ? 'gif' : 'png');
  const nameOf = (picture: Picture): string => `${picture.name}.${typeOf(picture)}`;
  const files: Upload[] = await Promise.all(
    pictures.map(async (picture) => ({
      name: nameOf(picture),
      contentType: `image/${typeOf(picture)}`,
      data: await (picture.stills
        ? queue.animate(picture.stills)
        : queue.draw(picture.scene, urgency, signal)),
    })),
  );
  const attachments = pictures.map((picture, index) => ({
    id: `${index}`,
    filename: nameOf(picture),
    description: picture.alt.slice(0, ALT_LENGTH),
  }));
  if (screen.file) {
    const file = await download(screen.file);
    attachments.push({ id: `${files.length}`, filename: file.name, description: file.name });
    files.push(file);
  }
  return { files, body: { attachments, ...textPayload(screen).body } };
}

async function download({ name, text }: NonNullable<Screen['file']>): Promise<Upload> {
  const data = Buffer.from(text);
  return data.length > PLAIN_FILE_BYTES
    ? { name: `${name}.gz`, contentType: 'application/gzip', data: await promisify(gzip)(data) }
    : { name, contentType: name.endsWith('.csv') ? 'text/csv' : 'application/json', data };
}

function actionRow(row: Row): APIActionRowComponent<APIComponentInMessageActionRow> {
  const emojiOf = (name?: string): { emoji?: { name: string } } =>
    name ? { emoji: { name } } : {};
  if ('options' in row) {
    const options = row.options.map(({ label, value, emoji }) => ({
      label,
      value,
      ...emojiOf(emoji),
    }));
    return {
      type: ComponentType.ActionRow,
      components: [
        {
          type: ComponentType.StringSelect,
          custom_id: row.id,
          placeholder: row.placeholder,
          options,
        },
      ],
    };
  }
  return {
    type: ComponentType.ActionRow,
    components: row.map(({ id, label, emoji, style = 'secondary', disabled = false }) => ({
      type: ComponentType.Button,
      ...(style === 'link'
        ? { style: ButtonStyle.Link, url: id }
        : { style: STYLES[style], custom_id: id }),
      label,
      disabled,
      ...emojiOf(emoji),
    })),
  };
}
