import fs from 'node:fs';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { deleteMessage } from '../stand-in/messages.js';
import { historyFile } from './history-file.js';
import type { Room } from './room.js';

export const MESSAGES_KEPT = 200;

/** Keeps the channel's messages and their files in a folder, as Discord would keep them. */
export class History {
  readonly #messagesPath: string;
  readonly #filesPath: string;
  readonly #stopListening: () => void;
  #due: NodeJS.Immediate | undefined;

  constructor(
    private readonly room: Room,
    folder: string,
    private readonly log: Logger,
  ) {
    this.#messagesPath = join(folder, 'messages.json');
    this.#filesPath = join(folder, 'files');
    try {
      if (fs.existsSync(this.#messagesPath)) this.#restore();
    } catch (err) {
      log.warn({ err }, 'The saved chat cannot be read, so it starts empty. Games are kept.');
    }
    this.#stopListening = room.world.onChange((change) => {
      if ('message' in change) this.#due ??= setImmediate(() => this.#flush());
    });
  }

  close(): void {
    this.#stopListening();
    if (this.#due) this.#flush();
  }

  #restore(): void {
    const { world, causes } = this.room;
    const saved = historyFile.parse(JSON.parse(fs.readFileSync(this.#messagesPath, 'utf8')));
    for (const { message, cause } of saved) {
      const attachments = message.attachments.filter(({ id }) => fs.existsSync(this.#fileOf(id)));
      for (const { id } of attachments) world.files.set(id, fs.readFileSync(this.#fileOf(id)));
      if (cause && message.interactionId) causes.set(message.interactionId, cause);
      world.state.messages[message.id] = { ...message, attachments };
    }
  }

  #flush(): void {
    const { world, channel } = this.room;
    for (const old of world.messagesIn(channel.id).slice(0, -MESSAGES_KEPT)) {
      deleteMessage(world, old);
    }
    clearImmediate(this.#due);
    this.#due = undefined;
    try {
      this.#save();
    } catch (err) {
      this.log.warn({ err }, 'The chat was not saved');
    }
  }

  /** In an order that leaves a whole chat behind wherever the process is killed. */
  #save(): void {
    const { world, channel, causes } = this.room;
    fs.mkdirSync(this.#filesPath, { recursive: true });
    const present = new Set(fs.readdirSync(this.#filesPath));
    for (const [id, bytes] of world.files) {
      if (!present.has(id)) fs.writeFileSync(this.#fileOf(id), bytes);
    }

    // Nothing would ever fill in a reply that was still thinking.
    const saved = world
      .messagesIn(channel.id)
      .filter(({ loading }) => !loading)
      .map((message) => ({ message, cause: causes.get(message.interactionId ?? '') }));
    const draft = `${this.#messagesPath}.new`;
    fs.writeFileSync(draft, JSON.stringify(saved));
    fs.renameSync(draft, this.#messagesPath);

    for (const id of present) if (!world.files.has(id)) fs.rmSync(this.#fileOf(id));
  }

  #fileOf(attachmentId: string): string {
    return join(this.#filesPath, attachmentId);
  }
}
