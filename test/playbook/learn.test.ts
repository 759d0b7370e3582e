import { execFile, spawnSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { playbookFrom, readPlaybook } from '../../src/coach/playbook/playbook.ts';
import { isOnlyMessage, tacticFault } from '../../src/coach/playbook/tactic.ts';
import { coachSettings } from '../../src/coach/settings.ts';
import { findingsOf } from '../../src/playbook/findings.ts';
import { learnPlaybook, planRound } from '../../src/playbook/learn.ts';
import { readPlan, TrialFolder } from '../../src/playbook/trials.ts';
import { CLI, jsonLines, scratch, touchline } from '../support/cli.ts';
import { killedAt } from '../support/processes.ts';
import { standInServer, standInTeam } from '../support/stand-in.ts';

const hasParallel = spawnSync('parallel', ['--version'], { encoding: 'utf8' }).stdout?.startsWith('GNU');

const learn = (out, ...more) => [
  ...['playbook', 'learn', '--team', standInTeam('Ours'), '--against', `Rival=${standInTeam('Rival')}`],
  ...['--set', 'half_time=1', '--rcssserver', standInServer, '--out', out, ...more],
];
const resultsIn = (out) => new TrialFolder(out).results();

it('goes on after kill -9, adds to its results, and pairs sides and player types', async () => {
  const out = scratch();
  const args = learn(out, '-n', '3', '--jobs', '1', '--json');
  await killedAt(args, () => true);
  const { status, stdout, stderr } = await touchline(args);
  expect([status, stderr]).toEqual([0, expect.stringContaining('resuming after 1 of 3')]);
  expect(jsonLines(stdout).at(-1)).toMatchObject({ default: 'stock', opponents: { Rival: 'stock' } });
  expect(resultsIn(out)).toHaveLength(3);
  await touchline(learn(out, '--hours', '0.000001', '--jobs', '1'));
  const results = resultsIn(out);
  expect(results).toHaveLength(4);
  const firsts = results.filter(({ round }) => round === 1);
  expect(firsts.length).toBeGreaterThan(1);
  expect(new Set(firsts.map(({ seed, side }) => `${seed} ${side}`)).size).toBe(1);
  expect(
    readPlaybook(join(out, 'playbook.json')).evidence.records.flatMap(({ scores }) => scores),
  ).toHaveLength(4);
});

it.skipIf(!hasParallel)('spreads a round with GNU parallel, and plays no match twice', async () => {
  const out = join(scratch(), 'with space');
  const files = (await touchline(learn(out, '--plan', '3'))).stdout.trim().split('\n');
  const play = ['-q', '-j2', process.execPath, CLI, 'playbook', 'play', '--rcssserver', standInServer];
  await promisify(execFile)('parallel', [...play, ':::', ...files]);
  const results = resultsIn(out);
  expect(results).toHaveLength(3);
  await touchline(['playbook', 'play', '--rcssserver', standInServer, ...files]);
  expect(resultsIn(out)).toEqual(results);
  expect((await touchline(learn(out, '-n', '0'))).stdout).toContain('From 3 matches');
});

it('`match --compare` plays each match with both set-ups, and gives an interval on the difference', async () => {
  const teams = [
    '--team',
    standInTeam('Ours'),
    '--against',
    standInTeam('Rival'),
    '--rcssserver',
    standInServer,
  ];
  const more = ['--playbook', 'config/playbook.json', '--compare', 'none', '-n', '2', '--set', 'half_time=1'];
  const { stdout } = await touchline([
    'match',
    ...teams,
    ...more,
    '--set',
    'penalty_shoot_outs=false',
    '--out',
    scratch(),
    '--json',
  ]);
  const lines = jsonLines(stdout);
  expect(lines.slice(0, 4).map(({ match, setUp, side }) => `${match} ${setUp} ${side}`)).toEqual([
    '1 first l',
    '1 second l',
    '2 first r',
    '2 second r',
  ]);
  expect([lines[0].seed === lines[1].seed, lines[1].seed === lines[2].seed]).toEqual([true, false]);
  const advised = ({ log }) => {
    const events = log.replace('.rcg.gz', '.events.jsonl');
    return readFileSync(events, 'utf8').includes('(tactic stock)');
  };
  expect(lines.slice(0, 4).map(advised)).toEqual([true, false, true, false]);
  expect(lines[4]).toMatchObject({ matches: 2, second: { matches: 2 }, gain: { pairs: 2, value: 0 } });
});

describe('from results made elsewhere', () => {
  const tactics = {
    stock: { settings: {} },
    deep: { settings: { line: [-12, -4] } },
    high: { settings: { line: 6 } },
  };
  const rules = [{ when: { lead: { atMost: -1 } }, tactic: 'high' }];
  const playbook = playbookFrom({ tactics, default: 'stock', opponents: { Absent: 'high' }, rules });

  /** Sitting deeper saves goals against the strong team, and costs goals against the weak one. */
  async function studied() {
    const opponents = { 'Strong <b>': 'a {port}', Weak: 'b {port}' };
    const study = { team: 'x {port}', opponents, out: scratch(), playbook };
    for (let round = 0; round < 4; round++) {
      for (const trial of (await planRound(study, 12)).map(readPlan)) {
        const line = trial.tactic.settings.line ?? 0;
        const goals =
          trial.opponent === 'Weak' ? { ours: 6 + line / 2, theirs: 0 } : { ours: 0, theirs: 12 + line };
        new TrialFolder(study.out).save({ ...trial, goals, seconds: 1 });
      }
    }
    return { study, learned: await learnPlaybook(study) };
  }

  it('finds each opponent its tactic, and keeps the rules and other entries', async () => {
    const { learned } = await studied();
    expect(learned.tactics[learned.opponents['Strong <b>']].settings).toEqual({ line: -12 });
    expect(learned).toMatchObject({ opponents: { Weak: 'high', Absent: 'high' }, rules });
  });

  it('shows them in a table, as JSON and on a page', async () => {
    const { study } = await studied();
    const page = join(scratch(), 'page.html');
    const { stdout } = await touchline(['playbook', 'show', study.out, '-o', page]);
    expect(stdout).toMatch(/Against Weak.*\n(.*\n)*high +\d+ +9\.0 : 0\.0 .* chosen/);
    expect(stdout).toMatch(/stands like one above +that team's tactic\nOtherwise/);
    expect(readFileSync(page, 'utf8')).toContain('Against Strong &#60;b&#62;');
    const cells = jsonLines((await touchline(['playbook', 'show', study.out, '--json'])).stdout);
    const { gain } = cells.find(({ opponent, tactic }) => opponent === 'Weak' && tactic === 'high');
    expect([gain.low < 3, gain.high > 3]).toEqual([true, true]);
  });

  it("counts a copied result once, and keeps an edited tactic's results apart", async () => {
    const { study, learned } = await studied();
    const folder = join(study.out, 'results');
    copyFileSync(join(folder, readdirSync(folder)[0]), join(folder, 'copy.json'));
    expect(await learnPlaybook(study)).toEqual(learned);
    expect(readdirSync(study.out)).toEqual(['planned', 'playbook.json', 'results']);
    const edited = { ...playbook, tactics: { ...tactics, high: { settings: { line: 2 } } } };
    const again = await learnPlaybook({ ...study, playbook: edited });
    expect(again.tactics[again.opponents.Weak].settings).toEqual({ line: 6 });
    expect(again.tactics.high.settings).toEqual({ line: 2 });
    expect(readPlaybook(join(study.out, 'playbook-2.json'))).toEqual(learned);
  });

  it('keeps a playbook whose choices were edited, and notes a changed opponent', async () => {
    const { study, learned } = await studied();
    const edited = { ...learned, opponents: { ...learned.opponents, Weak: 'stock' } };
    writeFileSync(join(study.out, 'playbook.json'), JSON.stringify(edited));
    const notes = [];
    const opponents = { ...study.opponents, Weak: 'c {port}' };
    await learnPlaybook({ ...study, opponents, onNote: (note) => notes.push(note) });
    expect(readPlaybook(join(study.out, 'playbook-2.json'))).toEqual(edited);
    expect(notes[0]).toContain(`"b {port}" in ${study.out} count as Weak's`);
  });

  it('credits no match to a tactic that was edited or removed since', async () => {
    const { learned } = await studied();
    const kept = Object.entries(learned.tactics).filter(([name]) => name !== 'deep');
    const tactics = { ...Object.fromEntries(kept), high: { settings: { line: 2 } } };
    const { cells, doubts } = findingsOf(playbookFrom({ ...learned, tactics, default: 'stock' }));
    expect(cells.filter(({ tactic }) => tactic === 'high').map(({ matches }) => matches)).toEqual([0, 0, 0]);
    expect(doubts.join(' ')).toMatch(/high.* are left out.*No match was played with .*high/);
  });

  it('plans only what the coach can say, and as it will say it', async () => {
    const settings = Object.fromEntries([...'abcdefghi'].map((name) => [name.repeat(9), [-30, 40]]));
    const source = playbookFrom({ tactics: { all: { settings }, ours: { freeform: '(formation 442)' } } });
    const study = { team: 'x {port}', opponents: { A: 'a {port}' }, out: scratch(), playbook: source };
    const trials = (await planRound(study, 60)).map(readPlan);
    expect(trials.flatMap(({ name, tactic }) => tacticFault(name, tactic) ?? [])).toEqual([]);
    expect(isOnlyMessage(trials.find(({ name }) => name === 'ours').tactic)).toBe(false);
  });

  it('refuses other settings, a damaged result, and to replace a fuller playbook', async () => {
    const { study, learned } = await studied();
    await expect(learnPlaybook({ ...study, settings: { half_time: 60 } })).rejects.toThrow(
      'other server settings',
    );
    const coach = coachSettings({ lineUp: { enabled: false } });
    await expect(learnPlaybook({ ...study, coach })).rejects.toThrow('other coach settings');
    writeFileSync(join(study.out, 'results', 'cut.json'), '{"format"');
    await expect(learnPlaybook(study)).rejects.toThrow(/cut\.json: not valid JSON/);
    rmSync(join(study.out, 'results'), { recursive: true });
    await expect(learnPlaybook(study)).rejects.toThrow('rests on 48 matches');
    expect(readPlaybook(join(study.out, 'playbook.json'))).toEqual(learned);
  });
});
