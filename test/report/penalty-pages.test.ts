import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { hasBrowser, openPage, PHONE, placesOf, unreadableIn } from '../support/browser.ts';
import { scratch, touchline } from '../support/cli.ts';

async function pageOn(cwd, operand, options?) {
  expect((await touchline(['pk', 'report', operand, '-o', 'page.html'], { cwd })).status).toBe(0);
  return openPage(join(cwd, 'page.html'), options);
}

async function ballAtEnd(page, kick) {
  await page.locator(kick).first().click();
  await page.locator('#player input').press('End');
  return (await placesOf(page.locator('#player .ball')))[0];
}

test.skipIf(!hasBrowser)('a shoot-out has its result, and its kicks in order, which play', async () => {
  const page = await pageOn(scratch(), resolve('test/fixtures/faults/shootout-deciding-kick.rcg.gz'), PHONE);
  expect(await page.textContent('.shootout h3')).toMatch(/^Alpha \d+ : \d+ Beta$/);
  expect(await page.textContent('.shootout .note')).toContain('Beta won');
  const kicks = await page.locator('.kick').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  expect(kicks).toEqual([
    expect.stringMatching(/of Alpha: kicked away$/),
    expect.stringMatching(/of Beta: goal$/),
  ]);
  expect(await unreadableIn(page)).toEqual([]);
  expect((await ballAtEnd(page, '.kick.scored')).x).toBeGreaterThan(52.4);
});

test.skipIf(!hasBrowser)(
  'several seeds show their curves and best kicks, and runs of one label are told apart',
  async () => {
    const cwd = scratch();
    await touchline(['pk', 'train', '--out', 'runs/a', '--seeds', '2', '--jobs', '1', '--episodes', '600'], {
      cwd,
    });
    await touchline(['pk', 'train', '--out', 'runs/b', '--seeds', '2', '--jobs', '1', '--episodes', '700'], {
      cwd,
    });
    const page = await pageOn(cwd, 'runs', PHONE);
    expect(await page.locator('main h2').allTextContents()).toEqual([
      'Learning',
      'default, 600 kicks',
      'default, 700 kicks',
    ]);
    expect([
      await page.locator('#rate-so-far .band').count(),
      await page.locator('#rate-so-far .seeds').count(),
    ]).toEqual([0, 2]);
    expect(await page.textContent('#section-2 .style')).toMatch(/Best kick: start at .* of 2 seeds/);
    expect(await unreadableIn(page)).toEqual([]);
    expect((await ballAtEnd(page, '.kick.scored')).x).toBeGreaterThan(52.4);
  },
);

test.skipIf(!hasBrowser)('six kicks are marked as thin evidence, and are no "first 500"', async () => {
  const cwd = scratch();
  await touchline(['pk', 'train', '--out', 'run', '--episodes', '6'], { cwd });
  const page = await pageOn(cwd, 'run');
  const text = await page.innerText('main');
  expect([text.includes('Thin evidence'), text.includes('500')]).toEqual([true, false]);
  expect(await page.locator('#run-1-starts .thin').count()).toBe(12);
});
