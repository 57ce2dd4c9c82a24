import fs from 'node:fs';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { deleteMessage } from '../stand-in/messages.js';
import { historyFile } from './history-file.js';
import type { Room } from './room.js';

/** In each place. */
export const MESSAGES_KEPT = 200;

/** Keeps the threads, the messages and their files in a folder, as Discord would keep them. */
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
      if ('message' in change || 'channel' in change || change.kind === 'userChanged')
        this.#due ??= setImmediate(() => this.#flush());
    });
  }

  close(): void {
    this.#stopListening();
    if (this.#due) this.#flush();
  }

  #restore(): void {
    const { world, causes, pingsSeen } = this.room;
    const saved = historyFile.parse(JSON.parse(fs.readFileSync(this.#messagesPath, 'utf8')));
    for (const { id, ...thread } of saved.threads)
      world.addChannel({ kind: 'thread', ...thread }, id);
    for (const [key, id] of saved.pingsSeen) pingsSeen.set(key, id);
    for (const { message, cause } of saved.messages) {
      const attachments = message.attachments.filter(({ id }) => fs.existsSync(this.#fileOf(id)));
      for (const { id } of attachments) world.files.set(id, fs.readFileSync(this.#fileOf(id)));
      if (cause && message.interactionId) causes.set(message.interactionId, cause);
      world.state.messages[message.id] = { ...message, attachments };
    }
  }

  #flush(): void {
    const { world } = this.room;
    for (const id of Object.keys(world.state.channels)) {
      for (const old of world.messagesIn(id).slice(0, -MESSAGES_KEPT)) deleteMessage(world, old);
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
    const { world, causes, pingsSeen } = this.room;
    // Nothing would ever fill in a reply that was still thinking.
    const kept = Object.values(world.state.messages).filter(({ loading }) => !loading);
    const attached = new Set(kept.flatMap(({ attachments }) => attachments.map(({ id }) => id)));

    fs.mkdirSync(this.#filesPath, { recursive: true });
    const present = new Set(fs.readdirSync(this.#filesPath));
    for (const [id, bytes] of world.files) {
      if (attached.has(id) && !present.has(id)) fs.writeFileSync(this.#fileOf(id), bytes);
    }

    const saved = {
      messages: kept.map((message) => ({
        message,
        cause: causes.get(message.interactionId ?? ''),
      })),
      threads: Object.values(world.state.channels)
        .filter(({ kind }) => kind === 'thread')
        .map(({ id, parentId, name }) => ({ id, parentId, name })),
      pingsSeen: [...pingsSeen],
    };
    const draft = `${this.#messagesPath}.new`;
    fs.writeFileSync(draft, JSON.stringify(saved));
    fs.renameSync(draft, this.#messagesPath);

    for (const id of present) if (!attached.has(id)) fs.rmSync(this.#fileOf(id));
  }

  #fileOf(attachmentId: string): string {
    return join(this.#filesPath, attachmentId);
  }
}
