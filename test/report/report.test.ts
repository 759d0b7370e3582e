import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { pathsOf } from '../../src/analysis/team-play.ts';
import { drawMatrix } from '../../src/report/figures/distance-matrix.ts';
import { html, jsonScript } from '../../src/report/markup.ts';
import { profilePath } from '../../src/store/profile-folder.ts';
import { hasBrowser, openPage } from '../support/browser.ts';
import { jsonLines, scratch, touchline } from '../support/cli.ts';
import { hasShared, shared } from '../support/shared.ts';

const MATCH = resolve('samples/match.rcg.gz');
const PROFILES = resolve('samples/profiles');
const HOSTILE = '</script><img src=x onerror=alert(1)>"&';

/** The sample profiles, each under a name that would break a careless page. */
function hostileProfiles(cwd: string) {
  mkdirSync(join(cwd, 'profiles'));
  readdirSync(PROFILES).forEach((file, index) => {
    copyFileSync(join(PROFILES, file), profilePath(join(cwd, 'profiles'), `${HOSTILE}${index}`));
  });
}

test('text stays text in markup and in data', () => {
  expect(html`<p title="${'"x'}">${['<b>', 1 / 3, false]}</p>`.source).toBe(
    '<p title="&#34;x">&#60;b&#62;0.33</p>',
  );
  expect(jsonScript('data', '</script>').source.match(/<\/script>/g)).toHaveLength(1);
});

test('a sequence runs through its kicks to where the last one ended', () => {
  const kick = (x, sequence) => ({ x, y: 0, length: 1, sequence, end: { x: x + 1, y: 0 } });
  const paths = pathsOf([kick(0, 1), kick(1, 1), kick(20, 3)]);
  expect(paths.map((path) => path.map(({ x }) => x))).toEqual([
    [0, 1, 2],
    [20, 21],
  ]);
});

test.skipIf(!hasBrowser)("a match's slider shows the verdict that replay gives at that cycle", async () => {
  const cwd = scratch();
  hostileProfiles(cwd);
  const log = gunzipSync(readFileSync(MATCH)).toString('latin1');
  writeFileSync(join(cwd, 'match.rcg'), log.replace(/^(\(team \d+) \S+ \S+/gm, '$1 <script> =1+1'), 'latin1');
  const { stdout } = await touchline(['report', 'match.rcg', '--svg', 'figures', '--json'], { cwd });
  expect(statSync(join(cwd, 'report.html')).size).toBeLessThan(3e6);
  const page = await openPage(join(cwd, 'report.html'));
  expect(await page.textContent('h1')).toMatch(/^<script> \d+ : \d+ =1\+1$/);
  expect(await page.locator('img').count()).toBe(0);

  const events = jsonLines(
    (await touchline(['replay', 'match.rcg', '--opponent', 'l', '--json'], { cwd })).stdout,
  );
  const panel = page.locator('.knew').first();
  for (const cycle of [1000, 4000]) {
    const [best] = events.findLast((event) => event.event === 'verdict' && event.cycle <= cycle).ranking;
    await panel.locator('input').fill(String(cycle));
    const [name, , , js] = await panel.locator('tbody tr').first().locator('td').allTextContents();
    expect([name, js]).toEqual([best.name, best.js.toFixed(3)]);
    expect(await panel.locator('.state').textContent()).toContain(`At cycle ${cycle}:`);
  }

  const { figures } = JSON.parse(stdout);
  const kinds = ['timeline', 'sequences', 'kicks', 'density', 'difference', 'passes', 'shape'];
  expect(figures).toEqual(expect.arrayContaining([...kinds.map((kind) => `1-script-${kind}`), 'dendrogram']));
  const sources = figures.map((name) => readFileSync(join(cwd, 'figures', `${name}.svg`), 'utf8'));
  const roots = await page.evaluate((texts) => {
    const parsed = texts.map((text) => new DOMParser().parseFromString(text, 'image/svg+xml'));
    return parsed.map(
      (file) => file.querySelector('parsererror')?.textContent ?? file.documentElement.tagName,
    );
  }, sources);
  expect(new Set(roots)).toEqual(new Set(['svg']));
  expect(sources.join()).not.toMatch(/NaN|undefined/);
});

test.skipIf(!hasBrowser)('a click on the pitch gives the curves that --point draws', async () => {
  const cwd = scratch();
  hostileProfiles(cwd);
  await touchline(['report'], { cwd });
  await touchline(['report', '--point', '5,0', '-o', 'moved.html', '--svg', 'moved'], { cwd });
  const page = await openPage(join(cwd, 'report.html'));
  expect(await page.locator('tbody td').first().textContent()).toBe(`${HOSTILE}0`);
  const pitch = page.locator('#length-place > svg');
  const { width, height } = await pitch.boundingBox();
  await pitch.click({ position: { x: width * (0.5 + 5 / 112), y: height / 2 } });
  expect(await page.textContent('#length-density h3')).toContain('x = 5, y = 0');
  const numbers = (path) => path.slice(1).split(' ').map(Number);
  const clicked = numbers(await page.locator('.curves path').first().getAttribute('d'));
  const drawn = numbers(
    /class="curves"><path d="([^"]+)"/.exec(readFileSync(join(cwd, 'moved/length-density.svg'), 'utf8'))[1],
  );
  expect(clicked).toEqual(drawn.map((value) => expect.closeTo(value, 0)));
  await page.setViewportSize({ width: 390, height: 800 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('two kicks at one place make a page with no NaN', async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'tiny.csv'), 'x,y,length\n1,2,3\n1,2,3\n');
  expect((await touchline(['report', 'tiny.csv', 'tiny.csv'], { cwd })).status).toBe(0);
  expect(readFileSync(join(cwd, 'report.html'), 'utf8')).not.toMatch(/NaN|undefined|Infinity/);
});

test('a matrix of hundreds of teams is drawn in blocks', () => {
  const order = [...Array(600).keys()];
  const matrix = order.map((i) => order.map((j) => Math.abs(i - j) / 600));
  expect(drawMatrix({ metric: 'js', names: order.map(String), matrix }, order).source.length).toBeLessThan(
    4e5,
  );
});

test('a log cannot be named as the page', async () => {
  const { status, stderr } = await touchline(['report', '-o', 'first.rcg', 'second.rcg'], { cwd: scratch() });
  expect([status, stderr]).toEqual([2, expect.stringContaining('must end in .html')]);
});

test.skipIf(!hasShared)('a tactic change is marked and pictured', async () => {
  const cwd = scratch();
  const log = shared('matches/switch/49-Switcher-vs-HELIOS_base-at-2000.rcg.gz');
  await touchline(['report', log, '--opponent', 'Switcher', '--profiles', PROFILES], { cwd });
  const page = readFileSync(join(cwd, 'report.html'), 'utf8');
  expect(page).toContain('change to WingLeft');
  expect(page).toContain('What the tactic change moved');
});
