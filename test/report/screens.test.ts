import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readLog } from '../../src/logs/read-log.ts';
import { hasBrowser, openPage, PHONE, placesOf, unreadableIn } from '../support/browser.ts';
import { touchline } from '../support/cli.ts';
import { SAMPLE_PROFILES } from '../support/logs.ts';

const MATCH = resolve('samples/match.rcg.gz');
const hasPoppler = !spawnSync('pdftotext', ['-v']).error;
const STILL = { reducedMotion: 'reduce' };

describe.skipIf(!hasBrowser)('reports in a browser', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'touchline-'));
  const [match, teams, many] = ['match', 'teams', 'many'].map((name) => join(cwd, `${name}.html`));
  afterAll(() => rmSync(cwd, { recursive: true }));
  beforeAll(async () => {
    const tables = Array.from({ length: 28 }, (_, team) => {
      const rows = [0, 1, 2, 3, 4, 5].map(
        (at) => `${team + 7 * at - 30},${((at * at + team) % 9) * 5 - 20},${3 + ((5 * at) % 7)}`,
      );
      writeFileSync(join(cwd, `Team_number_${team}.csv`), ['x,y,length', ...rows].join('\n'));
      return `Team_number_${team}.csv`;
    });
    const report = (out, ...operands) =>
      touchline(['report', ...operands, '-o', out, '--profiles', resolve(SAMPLE_PROFILES)], { cwd });
    await report(match, MATCH);
    await report(teams, 'WingLeft', MATCH);
    await report(many, ...tables);
  }, 240_000);

  test('a goal plays to its end, and scrubs to the places in the log', async () => {
    expect(statSync(match).size).toBeLessThan(3e6);
    const page = await openPage(match);
    await page.click('.goals button');
    const player = page.locator('#player');
    await player.locator('.call', { hasText: 'shoots: goal' }).waitFor();
    await player.locator('.toggle', { hasText: 'Play' }).waitFor();
    const [ball] = await placesOf(player.locator('.ball'));
    expect([ball.x < -52.4, Math.abs(ball.y) < 7]).toEqual([true, true]);

    await player.locator('input').fill('20');
    const cycle = Number((await player.locator('.cycle').textContent()).split(' ')[1]);
    let logged;
    await readLog(MATCH, ({ frame }) => frame?.time === cycle && (logged ??= frame));
    for (const [kind, side] of [
      ['.own', 'l'],
      ['.other', 'r'],
    ]) {
      const shirts = await placesOf(player.locator(`.piece${kind}`));
      const misses = shirts.map(({ unum, x, y }) => {
        const real = logged.players.find((each) => each.side === side && each.unum === unum);
        return Math.hypot(real.x - x, real.y - y);
      });
      expect([misses.length, Math.max(...misses) < 0.5]).toEqual([11, true]);
    }
    expect(await player.locator('.trail').getAttribute('d')).toMatch(/^M/);
    await player.locator('.next').click();
    expect(await player.locator('h2').textContent()).toMatch(/^1:1/);
  });

  test.each([
    ['a chance', 'match', '#\\31 -Cyrus2DBase-shots-for', false],
    ['a set piece', 'match', '#\\32 -WingLeft-corners-taken', false],
    ["a profile's goal", 'teams', '#\\31 -WingLeft-goal-for-1', true],
    ["a profile's set piece", 'teams', '#\\31 -WingLeft-free-kicks-defended', true],
  ])('%s plays', async (_, name, figure, sketched) => {
    const page = await openPage({ match, teams }[name], STILL);
    await page.locator(`${figure} .play`).first().click();
    const [before] = await placesOf(page.locator('#player .ball'));
    await page.locator('#player input').press('End');
    expect(await placesOf(page.locator('#player .ball'))).not.toEqual([before]);
    expect(await page.locator('#player .piece text').count()).toBeGreaterThan(0);
    expect(await page.isVisible('#player .sketched')).toBe(sketched);
  });

  test.skipIf(!hasPoppler)(
    'print has the whole timeline and table, no stranded heading, and few pages',
    async () => {
      for (const [path, most, whole] of [
        [match, 9, /5500 +6000/],
        [teams, 7, /Most like/],
      ]) {
        const page = await openPage(path);
        const headings = await page.locator('main :is(h2, figure h3)').allTextContents();
        const pdf = await page.pdf({ format: 'A4' });
        const text = execFileSync('pdftotext', ['-layout', '-', '-'], { input: pdf, encoding: 'utf8' });
        const sheets = text.split('\f').slice(0, -1);
        expect(text).toMatch(whole);
        expect(sheets.length).toBeLessThanOrEqual(most);
        const lastLines = sheets.map((sheet) => sheet.trim().split('\n').at(-1).trim());
        expect(lastLines.filter((line) => headings.includes(line))).toEqual([]);
      }
    },
  );

  test("what print leaves out of several teams' report is named, and can be asked for", async () => {
    const page = await openPage(teams);
    const printed = async () => {
      await page.emulateMedia({ media: 'print' });
      const shown = [await page.isVisible('.detail >> nth=0'), await page.isVisible('.print-note')];
      await page.emulateMedia({ media: 'screen' });
      return shown;
    };
    expect(await printed()).toEqual([false, true]);
    await page.check('#print-all');
    expect(await printed()).toEqual([true, false]);
  });

  test.each(['match', 'teams', 'many'])(
    'at 390 px the %s page hides nothing, and its figures can be read',
    async (name) => {
      expect(await unreadableIn(await openPage({ match, teams, many }[name], PHONE))).toEqual([]);
    },
  );

  test('a finger drags on the pitch and on the timeline', async () => {
    const page = await openPage(match, PHONE);
    const device = await page.context().newCDPSession(page);
    async function drag(selector, from, to) {
      const drawing = page.locator(selector).first();
      await drawing.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await drawing.boundingBox();
      for (const step of [0, 1, 2, 3, 4]) {
        const [across, down] = from.map((start, at) => start + ((to[at] - start) * step) / 4);
        const touchPoints = [{ x: x + across * width, y: y + down * height }];
        await device.send('Input.dispatchTouchEvent', {
          type: step ? 'touchMove' : 'touchStart',
          touchPoints,
        });
      }
      await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    await drag('#length-place > svg', [0.5, 0.2], [0.5 + 20 / 112, (38.5 + 25) / 74.5]);
    await page.locator('#length-density h3', { hasText: 'x = 20, y = 25' }).waitFor();
    await drag('.scrubbed:visible', [0.8, 0.5], [0.1, 0.5]);
    await page.locator('.state', { hasText: 'At cycle 0:' }).waitFor();
  });

  test('a dark screen gets dark figures with light text, and paper does not', async () => {
    const page = await openPage(match, { colorScheme: 'dark' });
    const brightness = () =>
      page.evaluate(() => {
        const of = (element, property) =>
          Math.max(...getComputedStyle(element)[property].match(/\d+/g).map(Number));
        const drawings = [...document.querySelectorAll('figure > svg')];
        const papers = drawings.map((each) => of(each.firstChild, 'fill'));
        const inks = drawings.map((each) => of(each, 'fill'));
        return [[of(document.querySelector('.card'), 'backgroundColor'), ...papers], inks].map((all) => [
          ...new Set(all.map((value) => (value > 128 ? 'light' : 'dark'))),
        ]);
      });
    expect(await brightness()).toEqual([['dark'], ['light']]);
    await page.emulateMedia({ media: 'print' });
    expect(await brightness()).toEqual([['light'], ['dark']]);
  });

  test('after Back, the slider and its ranking agree', async () => {
    const page = await openPage(match);
    await page.locator('.knew input').first().fill('1000');
    await page.goto('about:blank');
    await page.goBack();
    const cycle = await page.locator('.knew input').first().inputValue();
    expect(await page.locator('.state').first().textContent()).toContain(`At cycle ${cycle}:`);
  });

  test('advice is in words, and the verdict says when it came and why JS differs', async () => {
    const page = await openPage(match);
    const text = await page.textContent('main');
    expect(text).not.toMatch(/\((opp|style|freeform|pt) /);
    expect(await page.locator('.told').last().textContent()).toContain('They play like WingLeft');
    const [first] = await page.locator('.teams .card').allInnerTexts();
    expect(first).toMatch(/first sure at cycle \d+/);
    expect(first).toMatch(/By JS alone, \w+ is nearer than Cyrus2DBase/);
  });

  test('two teams of one name are explained', async () => {
    const page = await openPage(teams);
    expect(await page.textContent('header p')).toMatch(
      /“WingLeft” is the stored profile.* “WingLeft #2” is the team in the logs given, in match\.rcg\.gz/,
    );
  });

  test('a matrix of 28 teams has every figure at full size, and each team its nearest in a table', async () => {
    const page = await openPage(many);
    const sizes = await page
      .locator('#distance-matrix > svg:visible text')
      .evaluateAll((all) =>
        all.map(
          (text) => parseFloat(getComputedStyle(text).fontSize) * text.ownerSVGElement.getScreenCTM().a,
        ),
      );
    expect(sizes.length).toBeGreaterThan(28 * 27 + 2 * 28);
    expect(Math.min(...sizes)).toBeGreaterThan(11.5);
    expect(await page.locator('details:has-text("three nearest") tbody tr').count()).toBe(28);
  });
});
