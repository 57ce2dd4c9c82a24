export interface Settings {
  readonly token: string;
  readonly guildId?: string;
  readonly databasePath: string;
  readonly apiUrl?: string;
  readonly logLevel: string;
}

/** A fault that the operator can fix. Its message is one line that says how. */
export class SetupError extends Error {}

export const WHERE_TOKENS_ARE =
  'https://discord.com/developers/applications → your application → Bot → Reset Token';

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const read = (name: string): string | undefined => env[name]?.trim() || undefined;
  const token = read('DISCORD_TOKEN');
  if (token === undefined) {
    throw new SetupError(
      `DISCORD_TOKEN is not set. Copy .env.example to .env and paste in the token from ${WHERE_TOKENS_ARE}.`,
    );
  }
  return {
    token,
    guildId: read('DISCORD_GUILD_ID'),
    databasePath: read('DATABASE_PATH') ?? 'data/dicebag.db',
    apiUrl: read('DISCORD_API_URL'),
    logLevel: read('LOG_LEVEL') ?? 'info',
  };
}
