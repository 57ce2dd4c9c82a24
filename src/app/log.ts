import { type DestinationStream, type Logger, pino } from 'pino';
import { isStorageFault } from '../store/sqlite/database.js';
import { storageAdvice } from './database.js';
import { redact } from './errors.js';

export function createLog(
  level: string,
  destination: DestinationStream = standardOutput(),
): Logger {
  const hooks = { streamWrite: redactLine };
  return pino({ level, serializers: { err: describeError }, hooks }, destination);
}

// Once the terminal is closed every write fails, and the bot must still stop in good order.
function standardOutput(): DestinationStream {
  return process.stdout.on('error', () => undefined);
}

// Discord's errors carry their request, whose address holds an interaction's token.
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack } = error;
  const fix = isStorageFault(error) ? storageAdvice(error) : undefined;
  return { name, message, fix, stack, code: 'code' in error ? error.code : undefined };
}

// String by string: in the raw JSON, a match could take the n of a \n with it.
function redactLine(line: string): string {
  const clean = (_: string, value: unknown) => (typeof value === 'string' ? redact(value) : value);
  return `${JSON.stringify(JSON.parse(line), clean)}\n`;
}
