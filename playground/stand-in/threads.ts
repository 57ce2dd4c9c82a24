import { ApiError } from './errors.js';
import type { Channel } from './model.js';
import type { World } from './world.js';

const threadLocked = () => new ApiError(403, 160005, 'Thread is locked');

/** A lock stops the bot's own writing. Answers to interactions are taken to be exempt. */
export function checkUnlocked({ locked }: Channel): void {
  if (locked) throw threadLocked();
}

export function checkUnarchived({ archived }: Channel): void {
  if (archived) throw new ApiError(400, 50083, 'Thread is archived');
}

/** A new message reopens an archived thread, unless it is locked too. */
export function reopen(world: World, { id, archived, locked }: Channel): void {
  if (!archived) return;
  if (locked) throw threadLocked();
  world.setThread(id, { archived: false });
}
