import type { z } from 'zod';
import type { ViolationKind } from './model.js';

/** Discord's refusal of a request. It names a violation where the bot is to blame. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
    readonly violation?: ViolationKind,
    readonly problems: readonly Problem[] = [],
  ) {
    super(message);
  }

  get body(): object {
    const { code, message, problems } = this;
    return problems.length > 0 ? { code, message, errors: nest(problems) } : { code, message };
  }

  get detail(): string {
    const problems = this.problems.map(({ path, message }) => `${path.join('.')}: ${message}`);
    return [`${this.code} ${this.message}`, ...problems].join('; ');
  }
}

/** Something that Discord's own client would not let a player do. */
export class ClientRefusal extends Error {}

interface Problem {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

interface ErrorTree {
  [key: string]: ErrorTree | { code: string; message: string }[];
}

function nest(problems: readonly Problem[]): ErrorTree {
  const tree: ErrorTree = {};
  const here = problems.filter(({ path }) => path.length === 0);
  if (here.length > 0) {
    return { _errors: here.map(({ message }) => ({ code: 'INVALID', message })) };
  }
  for (const key of new Set(problems.map(({ path }) => path[0]))) {
    const below = problems.filter(({ path }) => path[0] === key);
    tree[String(key)] = nest(below.map(({ path, message }) => ({ path: path.slice(1), message })));
  }
  return tree;
}

const invalidForm = (problems: readonly Problem[]) =>
  new ApiError(400, 50035, 'Invalid Form Body', 'invalidBody', problems);

export const invalidField = (path: string, message: string) =>
  invalidForm([{ path: path.split('.'), message }]);

export const unknownMessage = (violation?: ViolationKind) =>
  new ApiError(404, 10008, 'Unknown Message', violation);

export const unknownChannel = () => new ApiError(404, 10003, 'Unknown Channel');

export function parseBody<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (!result.success) throw invalidForm(result.error.issues);
  return result.data;
}
