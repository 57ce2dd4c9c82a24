import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { ChatPage } from './chat-page.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

const SCREENS = {
  desktop: { viewport: { width: 1280, height: 800 } },
  small: {
    viewport: { width: 360, height: 740 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
  },
  phone: {
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
  },
};

const folders = (process.env.PATH ?? '').split(delimiter);
const executablePath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(
  (path) => existsSync(path),
);

if (!executablePath) {
  if (process.env.REQUIRE_BROWSER === '1') {
    throw new Error('REQUIRE_BROWSER is set, but there is no Chromium on PATH');
  }
  process.stderr.write('No Chromium on PATH: skipping the browser tests.\n');
}

export const browserTest = test.skipIf(!executablePath);

/** The test fails if the page throws, breaks its content policy or asks for anything from outside. */
export async function openChat(url: string, screen: keyof typeof SCREENS): Promise<ChatPage> {
  const browser = await chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic'],
  });
  const faults: string[] = [];
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  });

  const page = await browser.newPage({ ...SCREENS[screen], locale: 'en-US', timezoneId: 'UTC' });
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (line) => {
    if (line.text().includes('Content Security Policy')) faults.push(line.text());
  });
  page.on('request', (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
  });
  await page.goto(url);
  const chat = new ChatPage(page, screen !== 'desktop');
  await chat.ready();
  return chat;
}
