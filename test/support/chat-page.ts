import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from 'playwright-core';
import { LOOK_MS } from './watcher.js';

type Name = string | RegExp;

/** The playground's page as a player uses it. Each action resolves once the bot's answer shows. */
export class ChatPage {
  /** Every tap or click so far. */
  taps = 0;
  private readyAt = 0;
  readonly line: Locator;
  readonly messages: Locator;

  constructor(
    readonly page: Page,
    private readonly touch: boolean,
  ) {
    this.line = page.getByRole('combobox', { name: 'Command' });
    this.messages = page.getByRole('article');
  }

  get lastPublic(): Locator {
    return this.messages.filter({ hasNotText: 'Only you can see this' }).last();
  }

  get lastPrivate(): Locator {
    return this.messages.filter({ hasText: 'Only you can see this' }).last();
  }

  /** Waits until the page is connected and shows the channel. */
  async ready(): Promise<void> {
    await this.page.locator('#seats [aria-current="true"]').waitFor();
    await this.page.locator('#offline').waitFor({ state: 'hidden' });
  }

  async playAs(name: string): Promise<void> {
    const seat = this.page.locator('#seats').getByRole('link', { name });
    await this.tap(seat);
    await seat.and(this.page.locator('[aria-current="true"]')).waitFor();
  }

  /** Goes to a channel, thread or group by its name, without the #. */
  async goTo(name: Name): Promise<void> {
    await this.openPanel();
    const place = this.page.locator('#places a').filter({ hasText: name }).first();
    await this.tap(place);
    await place.and(this.page.locator('[aria-current="true"]')).waitFor({ state: 'attached' });
  }

  /** Runs a command from the menu on a user. */
  async userCommand(name: string, target: string): Promise<void> {
    await this.openPanel();
    await this.click('Apps on a player…');
    await this.click(target, this.page.getByRole('group', { name }));
  }

  /** Picks a file for the option that is being typed. */
  async chooseFile(
    name: string,
    buffer: Buffer,
    mimeType = 'application/octet-stream',
  ): Promise<void> {
    const chooser = this.page.waitForEvent('filechooser');
    await this.click('Choose a file…');
    await (await chooser).setFiles({ name, mimeType, buffer });
  }

  /** The list of places, which only a phone keeps out of sight. */
  async openPanel(): Promise<void> {
    if (!(await this.page.locator('#panel').isVisible())) await this.click(/^Places/);
  }

  /** Types a whole line, and sends it with Enter. */
  async type(line: string): Promise<void> {
    await this.line.fill(line);
    await this.line.press('Enter');
    await this.settled();
  }

  /** Taps a suggestion above the command line. */
  async pick(name: Name): Promise<void> {
    await this.tap(this.page.locator('#offers').getByRole('option', { name }).first());
  }

  /** Taps the first button of that name, in the message or anywhere. */
  async click(name: Name, within: Locator | Page = this.page): Promise<void> {
    await this.tap(within.getByRole('button', { name, exact: true, disabled: false }).first());
  }

  /** Opens a menu and picks from it; by default, its first item. */
  async select(menu: Locator, item: Name = /./): Promise<void> {
    await this.tap(menu);
    await this.tap(this.page.locator('dialog .item').filter({ hasText: item }).first());
  }

  buttonsOf(message: Locator): Locator {
    return message.locator('.controls .button:enabled');
  }

  menusOf(message: Locator): Locator {
    return message.locator('.controls .menu:enabled');
  }

  async tap(target: Locator): Promise<void> {
    this.taps++;
    await sleep(Math.max(0, this.readyAt - performance.now()));
    await (this.touch ? target.tap() : target.click());
    this.readyAt = performance.now() + LOOK_MS;
    await this.settled();
  }

  async settled(): Promise<void> {
    await this.page.locator('[aria-busy="true"]').first().waitFor({ state: 'detached' });
  }

  /** Only where SCREENSHOTS names a folder. */
  async screenshot(name: string): Promise<void> {
    const folder = process.env.SCREENSHOTS;
    if (folder) await this.page.screenshot({ path: join(folder, `${name}.png`) });
  }
}
