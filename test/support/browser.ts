import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';

const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find(existsSync);

export const hasBrowser = executablePath !== undefined;

let launched;
afterAll(async () => (await launched)?.close());

export const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };

/** Opens a file or a live page in headless Chromium. The test fails if the page throws, complains, alerts or asks elsewhere. */
export async function openPage(place: string, options = {}) {
  const browser = await (launched ??= chromium.launch({ executablePath }));
  const page = await browser.newPage({ viewport: { width: 1280, height: 1000 }, ...options });
  const url = place.startsWith('http:') ? place : pathToFileURL(place).href;
  const isOwn = (request) => /^(file|blob|data):/.test(request.url()) || request.url().startsWith(url);
  const troubles: string[] = [];
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on('console', (message) => troubles.push(message.text()));
  page.on('dialog', (dialog) => dialog.dismiss(troubles.push(dialog.message())));
  page.on('request', (request) => isOwn(request) || troubles.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(troubles).toEqual([]);
  });
  await page.goto(url);
  return page;
}

/** What a phone's reader could not make out: text of the figures under 10 px, and anything beyond the screen's edge. */
export async function unreadableIn(page) {
  await page.waitForFunction(() =>
    [...document.querySelectorAll('.card')].every(
      (card) => !card.checkVisibility() || card.scrollWidth <= card.clientWidth,
    ),
  );
  return page.evaluate(() =>
    [...document.querySelectorAll('text, td, figure > svg')].flatMap((element) => {
      const { width, left, right } = element.getBoundingClientRect();
      if (width === 0 || !element.checkVisibility()) return [];
      const scale = element.getScreenCTM?.() ?? { a: 1, b: 0 };
      const size = parseFloat(getComputedStyle(element).fontSize) * Math.hypot(scale.a, scale.b);
      const tiny = element.tagName === 'text' && size < 10;
      const frame = element.closest('figure, body').getBoundingClientRect();
      const cut = left < frame.left || right > Math.min(frame.right, 390);
      return tiny || cut ? [`${element.textContent.slice(0, 40)}: ${size} px, ${left} to ${right}`] : [];
    }),
  );
}

/** Where the pieces of a pitch stand, in metres. */
export const placesOf = (pieces) =>
  pieces.evaluateAll((all) =>
    all.map((piece) => {
      const { e: x, f: y } = new DOMMatrix(piece.style.transform);
      return { x, y, unum: Number(piece.textContent) };
    }),
  );
