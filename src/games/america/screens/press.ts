import type { Press } from '../../../screens/presentation.js';
import type { America } from '../engine.js';
import type { Move } from '../rules/moves.js';
import { draftBefore, finishDraft, makeDraft, parseDraft, plainDraft } from './draft.js';

/** The arguments of a button that makes this move. */
export function pressFor(move: Move): string[] {
  switch (move.kind) {
    case 'write': {
      const [draft, area] = draftBefore(move);
      return ['write', makeDraft(draft), area];
    }
    case 'cross':
      return ['cross', makeDraft(plainDraft(move.die)), move.area];
    case 'skip':
      return ['skip', makeDraft(plainDraft(move.die))];
    case 'confirm':
      return ['confirm', move.on ? 'on' : 'off'];
    default:
      return [move.kind];
  }
}

/** A menu gives its area as `value`; a button carries it in `args`. */
export function readPress(
  [verb, detail, tapped]: readonly string[],
  value?: string,
): Press<America> | undefined {
  if (verb === 'undo' || verb === 'done') return { move: { kind: verb } };
  if (verb === 'confirm') return { move: { kind: 'confirm', on: detail === 'on' } };

  const draft = parseDraft(detail);
  if (draft === undefined) return undefined;
  if (verb === 'draft') return { draft: makeDraft(draft) };
  if (verb === 'skip') return { move: { kind: 'skip', die: draft.die } };

  const area = value ?? tapped;
  if (area === undefined) return undefined;
  if (verb === 'cross') return { move: { kind: 'cross', die: draft.die, area } };
  if (verb !== 'write') return undefined;
  if (draft.dupe && draft.first === undefined) {
    return { draft: makeDraft({ ...draft, guard: false, first: { area, guard: draft.guard } }) };
  }
  return { move: finishDraft(draft, area) };
}
