import { byName } from '../../engine/lists.js';
import { english } from '../../locale/catalogue.js';
import type { Choice } from '../../screens/screen.js';
import {
  type Call,
  type Click,
  type ClickHandlers,
  type Command,
  privately,
  type Reply,
} from '../command.js';

const MOST_CHOICES = 25;

/** Who handles each command and click. Two that claim the same one stop the bot from starting. */
export class Handlers {
  private readonly commands: ReadonlyMap<string, Command>;
  private readonly clicks: ReadonlyMap<string, (click: Click) => Reply>;

  constructor(commands: readonly Command[], shared: ClickHandlers) {
    const clicks = [...commands.map(({ clicks = {} }) => clicks), shared];
    this.commands = byName(
      'commands',
      commands.map((command) => [command.definition(english).name, command]),
    );
    this.clicks = byName('click handlers', clicks.flatMap(Object.entries));
  }

  run(name: string, call: Call): Reply {
    return this.commands.get(name)?.run(call) ?? privately(call.t('unknown-command'));
  }

  suggest(name: string, call: Call, option: string): readonly Choice[] {
    return this.commands.get(name)?.suggest?.(call, option).slice(0, MOST_CHOICES) ?? [];
  }

  click(action: string | undefined, click: Click): Reply {
    return this.clicks.get(action ?? '')?.(click) ?? privately(click.t('unknown-control'));
  }
}
