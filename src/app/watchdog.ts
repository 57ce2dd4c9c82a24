import { type Client, Events } from 'discord.js';
import type { Alarms } from './alarms.js';
import type { Connection } from './connection.js';
import { gatewayFault, serverFault } from './discord-faults.js';
import { messageOf } from './errors.js';
import type { Settings } from './settings.js';

// With the 8 seconds that a probe may take, a fault is named within 30.
const LOOK_EVERY_MS = 10_000;

/**
 * A bot that nobody can reach looks like one that nobody is using. So while no interaction comes,
 * this asks Discord why. Returns the way to stop it.
 */
export function startWatchdog(
  client: Client,
  connection: Connection,
  settings: Settings,
  alarms: Alarms,
): () => void {
  let heard = false;
  let looksOffline = 0;
  let stopped = false;
  const raise: Alarms['raise'] = (...alarm) => void (stopped || alarms.raise(...alarm));

  async function look(): Promise<void> {
    const isQuiet = !heard;
    heard = false;
    looksOffline = connection.state === 'connected' ? 0 : looksOffline + 1;
    // At the start, each shard waits its turn to log in.
    const patience = connection.state === 'connecting' ? (settings.shards?.count ?? 1) : 1;
    if (looksOffline === 0) alarms.clear('gateway');
    else if (
      looksOffline > patience &&
      (connection.state === 'reconnecting' || !alarms.subjects.includes('gateway'))
    )
      raise('gateway', `${gatewayFault(settings).message} It keeps trying.`);
    try {
      if (isQuiet && looksOffline === 0) await connection.probe.application();
      alarms.clear('discord');
    } catch (error) {
      raise('discord', messageOf(error));
    }
  }

  client.on(Events.InteractionCreate, () => {
    heard = true;
  });
  client.on(Events.GuildDelete, ({ id, client: { application } }) => {
    if (id === settings.guildId) raise('server', serverFault(application.id).message);
  });
  client.on(Events.GuildCreate, ({ id }) => id === settings.guildId && alarms.clear('server'));
  const timer = setInterval(look, LOOK_EVERY_MS);
  return () => {
    stopped = true;
    clearInterval(timer);
  };
}
