import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find(existsSync);

export const hasBrowser = executablePath !== undefined;

/** Opens a file in headless Chromium. The test fails if the page throws, complains, alerts or asks the network. */
export async function openPage(path: string) {
  const browser = await chromium.launch({ executablePath });
  const page = await browser.newPage({ viewport: { width: 1280, height: 1000 } });
  const troubles: string[] = [];
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on('console', (message) => troubles.push(message.text()));
  page.on('dialog', (dialog) => dialog.dismiss(troubles.push(dialog.message())));
  page.on('request', (request) => /^(file|blob):/.test(request.url()) || troubles.push(request.url()));
  onTestFinished(async () => {
    await browser.close();
    expect(troubles).toEqual([]);
  });
  await page.goto(pathToFileURL(path).href);
  return page;
}
