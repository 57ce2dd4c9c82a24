#!/usr/bin/env node
import { inspect } from 'node:util';
import { redact, SetupError, UsageError } from '../src/app/errors.js';
import { runCommandLine } from './command-line.js';

// Node's own report would print an error's fields, and Discord's errors hold tokens there.
function fail(error: unknown): never {
  const expected = error instanceof SetupError || error instanceof UsageError;
  const report = error instanceof Error ? error.stack : undefined;
  console.error(redact(expected ? error.message : (report ?? inspect(error))));
  process.exit(error instanceof UsageError ? 2 : 1);
}

process.on('uncaughtException', fail);
await runCommandLine(process.argv.slice(2)).catch(fail);
process.exit();
