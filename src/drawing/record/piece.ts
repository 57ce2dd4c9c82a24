import type { Context } from '../canvas.js';
import { MarkContext } from './mark-context.js';

type Drawing<Args extends unknown[]> = (ctx: Context, ...args: Args) => void;

let piecesMade = 0;

/**
 * A drawing that many pictures share, which is then run only once for the same arguments. It must
 * depend on nothing else, and set every style that it uses. Keep the arguments small and
 * plain: all that they hold is hashed on every call.
 */
export function piece<Args extends unknown[]>(draw: Drawing<Args>): Drawing<Args> {
  const id = ++piecesMade;
  return (ctx, ...args) => {
    const drawApart = (): void => {
      ctx.save();
      draw(ctx, ...args);
      ctx.restore();
    };
    if (ctx instanceof MarkContext) ctx.piece(id, args, drawApart);
    else drawApart();
  };
}
