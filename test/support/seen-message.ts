import { ComponentType } from 'discord.js';
import { type Button, type Select, textsOf } from '../../playground/stand-in/message-schema.js';
import type { Attachment, Message } from '../../playground/stand-in/model.js';
import type { World } from '../../playground/stand-in/world.js';

/** A message as it stood at one moment. Keep it to click on it after it has gone stale. */
export interface SeenMessage extends Message {
  /** The content and every word of the embeds. */
  readonly text: string;
  readonly ephemeral: boolean;
  readonly deleted: boolean;
  readonly buttons: readonly Button[];
  readonly selects: readonly Select[];
  readonly files: readonly (Attachment & { readonly bytes: Buffer })[];
}

export function see(world: World, message: Message): SeenMessage {
  const controls = message.components.flatMap((row) => row.components);
  return {
    ...message,
    text: [message.content, ...message.embeds.flatMap(textsOf)].filter(Boolean).join('\n'),
    ephemeral: message.ownerId !== null,
    deleted: !world.state.messages[message.id],
    buttons: controls.filter((control) => control.type === ComponentType.Button),
    selects: controls.filter((control) => control.type === ComponentType.StringSelect),
    files: message.attachments.flatMap((attachment) => {
      const bytes = world.files.get(attachment.id);
      return bytes ? { ...attachment, bytes } : [];
    }),
  };
}
