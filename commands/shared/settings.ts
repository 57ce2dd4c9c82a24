import { ChannelType } from 'discord.js';
import type { Call } from '../../src/discord/command.js';
import { privately } from '../../src/discord/command.js';
import { byName } from '../../src/engine/lists.js';
import { USUAL_HOUR } from '../../src/events/daily-posts.js';
import { type Catalogue, ENGLISH } from '../../src/locale/catalogue.js';
import type { Translate } from '../../src/locale/translate.js';
import type { HostedGame } from '../../src/screens/presentation.js';
import { POSTING, whyNoPosts } from '../../src/screens/problems/permissions.js';
import { quote } from '../../src/screens/text/user-text.js';
import { lines } from '../../src/screens/text/words.js';
import { findZone } from '../../src/screens/text/zones.js';
import { todayIn, zoneOf } from '../../src/standings/periods.js';
import { excuseZoneChange } from '../../src/standings/streaks.js';
import type { Subcommand } from './definitions.js';
import { addStartOption, flag, PACE_OPTION, subcommand, typed } from './definitions.js';
import type { Setting } from './language-option.js';
import { languageOption } from './language-option.js';

export function settingsSubcommand(games: readonly HostedGame[], catalogue: Catalogue): Subcommand {
  const offered = serverSettings(games, catalogue);
  return {
    definition(t) {
      const builder = subcommand('settings', t('dicebag-settings-command'));
      for (const option of offered) addStartOption(t, builder, { ...option, orServersOwn: false });
      return builder
        .addStringOption(typed('timezone', t('dicebag-settings-timezone-option')))
        .addChannelOption((option) =>
          option
            .setName('daily-channel')
            .setDescription(t('dicebag-settings-daily-channel-option'))
            .addChannelTypes(ChannelType.GuildText, ChannelType.GuildAnnouncement),
        )
        .addIntegerOption((option) =>
          option
            .setName('daily-hour')
            .setDescription(t('dicebag-settings-daily-hour-option'))
            .setMinValue(0)
            .setMaxValue(23),
        )
        .addBooleanOption(flag('daily-post', t('dicebag-settings-daily-post-option')));
    },
    run(call) {
      const {
        t,
        place: { guildId },
        actor,
        options,
      } = call;
      if (guildId === null) return privately(t('settings-need-server'));
      const isChange = Object.keys(options).length > 0;
      if (isChange && !actor.manager) return privately(t('settings-need-manager'));
      const fault = isChange && change(call, guildId, offered);
      return privately(
        fault ? `${fault} ${t('settings-unchanged')}` : describe(call, guildId, offered),
      );
    },
  };
}

export function describeZone(t: Translate, zone: string, now: number): string {
  return t('settings-line', {
    option: 'timezone',
    value: t('settings-zone', { zone: `\`${zone}\``, time: t.clock(now, zone) }),
  });
}

function serverSettings(games: readonly HostedGame[], catalogue: Catalogue): Setting[] {
  const defaults = [PACE_OPTION, ...games.flatMap(({ presentation }) => presentation.startOptions)]
    .filter((option) => option.kind === 'choice')
    .filter(({ serverDefault }) => serverDefault);
  const language = languageOption(
    catalogue,
    (t) => t('dicebag-settings-language-option'),
    (t) => t('dicebag-settings-language-auto'),
  );
  const named = [...defaults, language].map((option) => [option.name, option] as const);
  return [...byName('server defaults', named).values()];
}

/** All or nothing. Returns what is wrong, if anything. */
function change(call: Call, guildId: string, offered: readonly Setting[]): string | undefined {
  const { t, store, actor, options, now } = call;
  const timezone = options.timezone && findZone(options.timezone);
  if (options.timezone && !timezone)
    return t('settings-unknown-zone', { typed: quote(options.timezone) });
  const before = store.dailyChannels.of(guildId);
  const [chosen, hour] = [call.text('daily-channel'), call.integer('daily-hour', 0, 23)];
  const isStopped = call.flag('daily-post') === false;
  const channelId = isStopped ? undefined : (chosen ?? before?.channelId);
  if (!channelId && !isStopped && (hour !== undefined || call.flag('daily-post')))
    return t('settings-needs-daily-channel');
  const missing = chosen && channelId ? call.botLacksIn(chosen, POSTING) : [];
  if (chosen && missing.length > 0) return whyNoPosts(t, chosen, missing);
  if (chosen && !call.canSee(chosen)) return t('settings-channel-unseen');

  const choices = offered.flatMap(({ name, choices }) =>
    choices.some(({ value }) => value === options[name]) ? [[name, options[name]]] : [],
  );
  store.transaction(() => {
    if (timezone) excuseZoneChange(store, { guildId }, timezone, now());
    store.guilds.setDefaults(guildId, {
      ...store.guilds.defaults(guildId),
      ...Object.fromEntries(choices),
      ...(timezone && { timezone }),
    });
    if (channelId === undefined) return store.dailyChannels.remove(guildId);
    const posted = before?.postedDay ?? null;
    const isMoved = posted !== null && before?.channelId !== channelId;
    store.dailyChannels.save({
      ...{ guildId, channelId, dueAt: now() },
      hour: hour ?? before?.hour ?? USUAL_HOUR,
      locale: (chosen ? actor.locale : before?.locale) ?? ENGLISH,
      // A new channel has not had today's post.
      postedDay: isMoved ? Math.min(posted, todayIn(store, { guildId }, now()) - 1) : posted,
    });
  });
  return undefined;
}

function describe(call: Call, guildId: string, offered: readonly Setting[]): string {
  const { t, store, now } = call;
  const defaults = store.guilds.defaults(guildId);
  const shown = offered.map(({ name, choices }) => {
    const chosen = choices.find(({ value }) => value === defaults[name]) ?? choices[0];
    return t('settings-line', { option: name, value: chosen?.name(t) ?? '' });
  });
  const daily = store.dailyChannels.of(guildId);
  const post = daily
    ? t('settings-daily-on', { channel: `<#${daily.channelId}>`, hour: daily.hour })
    : t('settings-daily-off');
  const missing = daily ? call.botLacksIn(daily.channelId, POSTING) : [];
  return lines(
    t('settings-heading'),
    ...[...shown, describeZone(t, zoneOf(store, { guildId }), now()), post].map(
      (line) => `- ${line}`,
    ),
    daily && missing.length > 0 && `⚠️ ${whyNoPosts(t, daily.channelId, missing)}`,
  );
}
