import { expect, test } from 'vitest';
import { dicebagCommand } from '../../commands/dicebag.js';
import { help } from '../../commands/help.js';
import { clicks } from '../../commands/shared/clicks.js';
import { subcommand } from '../../commands/shared/definitions.js';
import { gameCommand } from '../../commands/shared/game-command.js';
import { Handlers } from '../../src/discord/inbound/handlers.js';
import { Catalogue } from '../../src/locale/catalogue.js';
import { pig } from '../pig/command.js';

test.each([
  [
    'click handlers are named "join"',
    () => new Handlers([{ ...help, clicks: { join() {} } }], clicks),
  ],
  ['commands are named "help"', () => new Handlers([help, help], {})],
  [
    'subcommands are named "end"',
    () => gameCommand(pig.game, [{ definition: () => subcommand('end', 'End') }]),
  ],
  [
    'server defaults are named "target"',
    () => dicebagCommand([pig.game, pig.game], new Catalogue(() => {})),
  ],
])('the bot does not start if two %s', (message, wire) => {
  expect(wire).toThrow(`Two ${message}`);
});
