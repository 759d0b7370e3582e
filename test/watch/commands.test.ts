import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MatchBoard } from '../../src/watch/match-board.ts';
import { openingProfiles, startCoach, verdictsIn, WHOLE_OPENING } from '../live/support.ts';
import { hasBrowser, openPage, PHONE, placesOf, unreadableIn } from '../support/browser.ts';
import { CLI, jsonLines, scratch, touchline } from '../support/cli.ts';
import { SAMPLE, SAMPLE_PROFILES } from '../support/logs.ts';
import { standInServer, standInTeam } from '../support/stand-in.ts';
import { wireServer } from '../support/wire-server.ts';

const ADDRESS = /http:\/\/[\d.:]+\//;

/** Runs a command to its end with its page open. `release` lets it start its work once the page is live. */
async function watched(args, release, options?) {
  const child = spawn(process.execPath, [CLI, ...args, '--watch', '--json'], { cwd: scratch() });
  onTestFinished(() => void child.kill('SIGKILL'));
  let [stdout, stderr] = ['', ''];
  child.stdout.on('data', (text) => (stdout += text));
  child.stderr.on('data', (text) => (stderr += text));
  const ended = once(child, 'close');
  await vi.waitFor(() => expect(stderr).toMatch(ADDRESS), 30_000);
  const page = await openPage(ADDRESS.exec(stderr)[0], options);
  await page.locator('#link.live').waitFor();
  await release();
  expect((await ended)[0]).toBe(0);
  await page.locator('#link.over').waitFor();
  return { page, lines: jsonLines(stdout) };
}

/** The stand-in server's options, and what lets it start. */
function heldServer() {
  const [program, gate] = ['server', 'go'].map((name) => join(scratch(), name));
  const script = `#!/bin/sh\nuntil [ -e ${gate} ]; do sleep 0.05; done\nexec ${standInServer} "$@"\n`;
  writeFileSync(program, script, { mode: 0o755 });
  return { args: ['--rcssserver', program], release: () => writeFileSync(gate, '') };
}

describe.skipIf(!hasBrowser)('--watch', () => {
  test('on coach shows the pitch, the densities, the odds and the advice, and changes nothing else', async () => {
    const profiles = await openingProfiles();
    let open = false;
    const server = await wireServer(WHOLE_OPENING, { lose: () => !open });
    const args = ['coach', '-t', 'HELIOS_base', '-h', '127.0.0.1', '-p', server.port, '--profiles', profiles];
    const { page, lines } = await watched(args, () => (open = true));
    const verdict = verdictsIn(lines).at(-1);
    expect(await page.textContent('h1')).toBe('HELIOS_base 0 : 0 Cyrus2DBase');
    expect(await placesOf(page.locator('.piece'))).toHaveLength(23);
    expect(await page.textContent('.ranking td')).toBe(verdict.ranking[0].name);
    expect(await page.textContent('#their-kicks figcaption')).toBe(`Kicks so far: ${verdict.kicks}.`);
    expect(await page.textContent('#profile-kicks h3')).toBe('Likeliest profile: Theirs');
    for (const figure of ['#their-kicks', '#profile-kicks'])
      expect(await page.locator(`${figure} [fill-rule]`).count()).toBeGreaterThan(0);
    expect(await page.textContent('#told')).toContain('We know the types of 11 of their players.');
    const unwatched = await startCoach((await wireServer(WHOLE_OPENING)).port, ['--profiles', profiles])
      .result;
    expect(verdict).toEqual(verdictsIn(unwatched.events).at(-1));
  });

  test('on replay follows the match to its score, and suits a phone', async () => {
    const pipe = join(scratch(), 'match.rcg.gz');
    execFileSync('mkfifo', [pipe]);
    const args = [
      'replay',
      pipe,
      '--opponent',
      'r',
      '--profiles',
      resolve(SAMPLE_PROFILES),
      '--speed',
      '1000',
    ];
    const { page } = await watched(args, () => writeFile(pipe, readFileSync(SAMPLE)), PHONE);
    expect(await page.title()).toBe('Cyrus2DBase 3 : 1 WingLeft');
    expect(await page.textContent('#told')).toContain('They play like WingLeft');
    expect(await unreadableIn(page)).toEqual([]);
  });

  test('on match goes from one match to the next', async () => {
    const { args, release } = heldServer();
    const teams = [
      '--team',
      standInTeam('Ours'),
      '--against',
      standInTeam('Theirs'),
      '-n',
      '2',
      '--jobs',
      '1',
    ];
    const short = ['half_time=1', 'nr_extra_halfs=0', 'penalty_shoot_outs=false'].flatMap((each) => [
      '--set',
      each,
    ]);
    const { page } = await watched(['match', ...teams, ...short, ...args], release);
    expect(await page.textContent('h1')).toMatch(/^Theirs 0 : 0 Ours/);
    expect(await page.textContent('#results')).toContain('Ours 0 : 0 Theirs');
  });

  test.each([
    ['train', '--out', 'run'],
    ['eval', resolve('test/fixtures/released/spot/policy.json')],
  ])('on pk %s lists each choice and outcome, with the running rate', async (...command) => {
    const { args, release } = heldServer();
    const { page, lines } = await watched(
      ['pk', ...command, '--server', 'real', '--episodes', '8', ...args],
      release,
      PHONE,
    );
    expect(await page.textContent('header p')).toContain(`: ${lines.at(-1).outcomes.goal} of 8 scored`);
    expect(await page.innerText('.kicks li')).toMatch(
      /8\. .*No\. \d starts at \(.*\) and aims at y = .*: (goal|caught|wide)/,
    );
    expect(await unreadableIn(page)).toEqual([]);
  });

  test("on pk shootout gives each team's rate", async () => {
    const { args, release } = heldServer();
    const teams = ['--against', standInTeam('Idle'), '--policy', 'scripted', '--kicks', '2'];
    const { page, lines } = await watched(['pk', 'shootout', ...teams, ...args], release);
    const cells = await page.locator('#rates tr:has-text("Touchline") td').allTextContents();
    expect(cells.slice(1, 3)).toEqual(['2', String(lines.at(-1).ours.scored)]);
    expect([await page.locator('.kicks li').count(), await page.locator('.ball').count()]).toEqual([4, 1]);
  });
});

test('a port that is taken stops a replay, but not the coach', async () => {
  const taken = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void taken.close());
  await once(taken, 'listening');
  const args = ['--profiles', await openingProfiles(), '--watch-port', String(taken.address().port)];
  const cause = expect.stringContaining('the port is taken');
  expect(await touchline(['replay', SAMPLE, ...args])).toEqual({ status: 1, stdout: '', stderr: cause });
  const coach = await startCoach((await wireServer(WHOLE_OPENING)).port, args).result;
  expect(coach).toMatchObject({ status: 0, troubles: [cause] });
});

test('of matches played at once, the oldest is shown to its end', () => {
  const board = new MatchBoard();
  const titleAfter = (match, news) => (board.take({ match, ...news }), board.texts().title);
  for (const match of [1, 2, 3]) {
    board.take({ match, kind: 'start', side: 'l' });
    board.take({
      match,
      kind: 'observation',
      observation: { kind: 'teams', names: { l: 'A', r: `B${match}` } },
    });
  }
  expect([2, 1, 3].map((match) => titleAfter(match, { kind: 'finish' }))).toEqual([
    'A 0 : 0 B1',
    'A 0 : 0 B3',
    'A 0 : 0 B3 (unfinished)',
  ]);
});
