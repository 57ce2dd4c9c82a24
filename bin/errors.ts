/** On one line, to sit inside a sentence. */
export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  // A connection refused on both IPv4 and IPv6 has a code and no message.
  return (message || codeOf(error)).replace(/\s+/g, ' ').replace(/\.$/, '');
}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export class UsageError extends Error {}
