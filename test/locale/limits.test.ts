import { expect, onTestFinished, test, vi } from 'vitest';
import { openVenue } from '../../bench/play/venue.js';
import { Tour } from '../../scripts/locales/tour.js';
import { startBot } from '../../src/app/bot.js';
import { createLog } from '../../src/app/log.js';
import { MarkContext } from '../../src/drawing/record/mark-context.js';
import { Catalogue } from '../../src/locale/catalogue.js';

// As long as Discord allows, and twice that once escaped.
const NAMES = ['A', 'Ж', '桜'].map((letter) => letter + '_'.repeat(31));

test.each(new Catalogue(() => undefined).locales)(
  "a tour in %s with the longest names breaks none of Discord's limits, and needs no English",
  async (locale) => {
    const faults = [];
    const drawn = vi.spyOn(MarkContext.prototype, 'fillText');
    onTestFinished(() => drawn.mockRestore());
    const log = createLog('warn', {
      write: (line) => line.includes('node-canvas') || faults.push(line),
    });
    const venue = await openVenue((settings, now) => startBot(settings, log, { now }));
    onTestFinished(() => venue.close());
    venue.standIn.world.onChange(({ kind, violation, message }) => {
      if (kind === 'violation') faults.push(violation);
      // An alt text that fills Discord's 1,024 characters has been cut.
      for (const { description } of message?.attachments ?? [])
        if (description.length >= 1024) faults.push(description);
    });
    await new Tour(venue, locale, NAMES).run();
    expect(faults).toEqual([]);
    const cut = drawn.mock.calls.map(([text]) => text).filter((text) => /(^|[^_])…$/.test(text));
    expect([...new Set(cut)], 'Words that a picture had to cut').toEqual([]);
  },
);
