import { setTimeout as sleep } from 'node:timers/promises';
import type { CommandLine } from '../../playground/stand-in/command-line.js';
import type { Interaction, Message } from '../../playground/stand-in/model.js';
import type { StandIn } from '../../playground/stand-in/server.js';
import { LOOK_MS } from '../support/watcher.js';
import { type Control, KINDS } from './games.js';

/** One interaction as its sender saw it. Nothing in it comes from the database. */
export interface Receipt {
  readonly userId: string;
  readonly channelId: string;
  readonly summary: string;
  readonly control?: Control;
  readonly sentAt: number;
  /** When it was answered, or when the bot that had it died. */
  closedAt: number;
  answered: boolean;
  /** The answer was the one that a move gets, and not a refusal or an apology. */
  accepted: boolean;
}

const TYPED_MOVES = KINDS.flatMap(({ game, typedMoves }) =>
  typedMoves.map((name) => `/${game.engine.kind} ${name} `),
);

function accepts({ kind, summary, sourceId }: Interaction, answer: Message): boolean {
  const onTable = answer.ownerId === null;
  // A refusal is a new private message without a picture, or a quoted notice above the panel.
  if (kind === 'component')
    return onTable || (answer.id === sourceId && /^[^>]/.test(answer.content));
  const isMove = TYPED_MOVES.some((start) => summary.startsWith(start));
  return isMove && (onTable || answer.attachments.length > 0);
}

/** Sends interactions, and keeps a receipt for each. */
export class Receipts {
  readonly all: Receipt[] = [];
  /** How long a sender waits for an answer that was deferred. */
  patience = 60_000;
  readonly #lastTaps = new Map<string, number>();
  readonly #open = new Map<string, { receipt: Receipt; release(): void; deferred?: true }>();

  constructor(private readonly standIn: StandIn) {
    const { world } = standIn;
    world.onChange((change) => {
      if (change.kind !== 'interactionChanged') return;
      const { interaction } = change;
      const open = this.#open.get(interaction.id);
      if (open && interaction.status === 'missed') open.release();
      if (open && /deferred|thinking/.test(interaction.status)) open.deferred = true;
      if (!open || interaction.status !== 'answered') return;
      const answer = world.state.messages[interaction.answerId ?? ''];
      open.receipt.answered = true;
      // If the true answer to a deferral failed, this may be a table that only borrows its token.
      const doubtful = open.deferred && standIn.rest.faults.disturbed(interaction.id);
      open.receipt.accepted = !doubtful && answer !== undefined && accepts(interaction, answer);
      this.#close(interaction.id);
    });
  }

  type(userId: string, channelId: string, line: CommandLine): Promise<Interaction> {
    return this.#send(() => this.standIn.players.type(userId, channelId, line));
  }

  async click(userId: string, message: Message, control: Control): Promise<Interaction> {
    // The bot takes a tap that follows another closely, but not at once, for a slip of the finger.
    // It counts only a game's own controls, so another tap in between does not start the wait again.
    const key = `${userId} ${message.id} ${control.customId.includes(':press:')}`;
    const gap = () => Date.now() - (this.#lastTaps.get(key) ?? 0);
    while (gap() > 80 && gap() < LOOK_MS + 20) await sleep(LOOK_MS + 20 - gap());
    this.#lastTaps.set(key, Date.now());
    const values = control.value === undefined ? undefined : [control.value];
    const press = { message, customId: control.customId, values };
    return this.#send(() => this.standIn.players.pressUnchecked(userId, press), control);
  }

  /** For when the bot has died: what it has not done by now, it never will. */
  closeAll(): void {
    for (const id of this.#open.keys()) this.#close(id);
  }

  async #send(send: () => Interaction, control?: Control): Promise<Interaction> {
    const sentAt = Date.now();
    const { id, userId, channelId, summary } = send();
    const outcome = { closedAt: Number.POSITIVE_INFINITY, answered: false, accepted: false };
    const receipt = { userId, channelId, summary, control, sentAt, ...outcome };
    this.all.push(receipt);
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((release) => {
      timer = setTimeout(release, this.patience);
      this.#open.set(id, { receipt, release });
    });
    clearTimeout(timer);
    return this.standIn.world.state.interactions[id];
  }

  #close(id: string): void {
    const open = this.#open.get(id);
    if (!open) return;
    open.receipt.closedAt = Date.now();
    open.release();
    this.#open.delete(id);
  }
}
