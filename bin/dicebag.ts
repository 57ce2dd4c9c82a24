#!/usr/bin/env node
import { config } from 'dotenv';
import { startBot } from './bot.js';
import { createLog } from './log.js';
import { readSettings, SetupError } from './settings.js';

async function main(): Promise<void> {
  config({ quiet: true });
  const settings = readSettings(process.env);
  const bot = await startBot(settings, createLog(settings.logLevel));
  console.log(`Dicebag is running as ${bot.name}. Invite it to a server:\n${bot.inviteLink}`);
  // Under npm, Ctrl-C arrives twice: from the terminal, and passed on.
  await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  await bot.stop();
  process.exit(0);
}

try {
  await main();
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exit(1);
}
