import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { EmbeddedDuel } from '../../../src/penalty/shootout/embedded-duel.ts';
import { FittedGoalie, GOALIE_HABITS } from '../../../src/penalty/shootout/fitting/fitted-goalie.ts';
import { fittedKicker, KICKER_HABITS } from '../../../src/penalty/shootout/fitting/fitted-kicker.ts';
import { fitGoalie, fitKicker } from '../../../src/penalty/shootout/fitting/replay.ts';
import { Network } from '../../../src/penalty/shootout/learning/network.ts';
import { brainsOf, readShootoutPolicy, withCloseSkills } from '../../../src/penalty/shootout/policy.ts';
import { fingerprintOf, ownTeamCommand } from '../../../src/penalty/shootout/real/team-commands.ts';
import { Random } from '../../../src/support/random.ts';
import { jsonLines, scratch, touchline } from '../../support/cli.ts';
import { standInServer } from '../../support/stand-in.ts';

const RELEASED = 'test/fixtures/released/shootout/policy.json';
const LOG = 'test/penalty/fixtures/deciding-kick.rcg.gz';

const usual = (ranges) =>
  Object.fromEntries(Object.entries(ranges).map(([name, [, , value]]) => [name, value]));

/** Duels as a log would hold them. */
function recorded(role, opponent) {
  const random = new Random(1);
  const pose = ({ x, y, vx, vy, body, swung, frozenFor }) => {
    return { x, y, vx, vy, body, action: frozenFor > 0 ? 'tackle' : swung ? 'kick' : null };
  };
  return Array.from({ length: 6 }, () => {
    const duel = new EmbeddedDuel(role, brainsOf('scripted')[role](), opponent(random), random);
    const { ball, players } = duel['simulator'];
    const frames = [];
    for (let over = false; !over; frames.push([ball, ...players].map(pose))) {
      duel.think();
      over = duel.move() !== undefined;
    }
    const path = (index) => frames.slice(1).map((frame) => frame[index]);
    return { ball: path(0), kicker: path(1), goalie: path(2) };
  });
}

describe('a fit finds the habits that made the duels', () => {
  it('of a goalie who keeps his distance', () => {
    const [standOff, depth] = [7, 20];
    const habits = { ...usual(GOALIE_HABITS), standOff, depth };
    const fit = fitGoalie(recorded('kicker', (random) => new FittedGoalie(habits, 0, random)));
    expect(Math.abs(fit.standOff - standOff)).toBeLessThan(1);
    expect(Math.abs(fit.depth - depth)).toBeLessThan(4);
  });

  it('of a kicker who keeps the ball close and shoots early', () => {
    const [push, shotMargin] = [3, -0.3];
    const habits = { ...usual(KICKER_HABITS), push, shotMargin, setUpMargin: shotMargin };
    const fit = fitKicker(recorded('goalie', () => fittedKicker(habits)));
    expect(Math.abs(fit.push - push)).toBeLessThan(2);
    expect(Math.abs(fit.shotMargin - shotMargin)).toBeLessThan(0.4);
  });
});

it.each(['kicker', 'goalie'])('the close inputs at first change no value of a version 1 %s', (role) => {
  const old = readShootoutPolicy(RELEASED)[role];
  const wide = withCloseSkills(role, old);
  const inputs = Array.from({ length: wide.layers[0] }, (_, index) => Math.sin(index));
  expect(new Network(wide).value(inputs)).toBeCloseTo(
    new Network(old).value(inputs.slice(0, old.layers[0])),
    12,
  );
});

describe('pk train --against', () => {
  const train = (out, ...more) =>
    touchline(['pk', 'train', '--preset', 'shootout', '--episodes', '2', '--out', out, '--json', ...more]);
  const text = (...path) => readFileSync(join(...path), 'utf8');

  it('records a team, fits it, trains and measures, and after a break plays no kick again', async () => {
    const out = scratch();
    const team = `${ownTeamCommand('scripted')} -t Rivals`;
    const args = ['--from', RELEASED, '--against', team, '--kicks', '1', '--rcssserver', standInServer];
    const { status, stdout, stderr } = await train(out, ...args);
    expect([status, stderr]).toEqual([0, expect.stringContaining('2 of 2 real kicks: the kicker scores')]);
    const [first, second, last] = jsonLines(stdout);
    expect(first.fit).toMatchObject({
      team: { name: 'Rivals' },
      playedByUs: true,
      kicker: { real: { duels: 1 } },
    });
    expect(second.fit.goalie.real.duels).toBe(2);
    expect(last.real).toMatchObject({ kicker: { duels: 1 }, goalie: { duels: 1 } });
    expect(readShootoutPolicy(out)).toMatchObject({ version: 2 });

    const [policy, files] = [text(out, 'policy.json'), readdirSync(out)];
    const run = JSON.parse(text(out, 'shootout-training.json'));
    run.rounds.length = run.tuning.passes.length = 1;
    delete run.tuning.result;
    writeFileSync(join(out, 'shootout-training.json'), JSON.stringify(run));
    expect((await train(out, ...args)).stderr).not.toContain('real kicks');
    expect([text(out, 'policy.json'), readdirSync(out)]).toEqual([policy, files]);

    const restart = (against) => train(out, ...args, '--against', against, '--restart', '--episodes', '1');
    expect((await restart('exit 1 # {port}')).status).toBe(1);
    expect(text(out, 'policy.json')).toBe(policy);
    expect((await restart(team)).stderr).toMatch(/earlier logs are kept as .*-2\n[^]*real kicks/);
  }, 240_000);

  it('plays a broken recording anew if it cannot go on with it', async () => {
    const out = scratch();
    const team = `${ownTeamCommand('scripted')} -t Rivals`;
    const logs = join(out, `real-${fingerprintOf([readShootoutPolicy(), team, 1]).slice(0, 8)}`);
    mkdirSync(logs);
    copyFileSync(LOG, join(logs, 'shootout-001.rcg.gz'));
    const args = ['--against', team, '--kicks', '1', '--episodes', '1', '--rcssserver', standInServer];
    const { stdout, stderr } = await train(out, ...args);
    expect(stderr).toContain(`kept as ${logs}-2`);
    expect(jsonLines(stdout)[0].fit.team.name).toBe('Rivals');
  }, 240_000);

  it("works from other teams' logs, and says that the rates are theirs", async () => {
    const out = scratch();
    expect(await train(out, '--against', LOG)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--opponent one of its teams: Alpha, Beta'),
    });
    const { stdout } = await train(out, '--from', RELEASED, '--against', LOG, '--opponent', 'Beta');
    expect(jsonLines(stdout)[0].fit).toMatchObject({
      playedByUs: false,
      kicker: { real: { duels: 1, won: 0 } },
    });
    expect((await train(out, '--from', RELEASED, '--against', LOG, '--opponent', 'Alpha')).stderr).toContain(
      'another opponent',
    );
    const moved = join(scratch(), 'moved.rcg.gz');
    const again = async () =>
      (await train(out, '--from', RELEASED, '--against', moved, '--opponent', 'Beta')).stderr;
    copyFileSync(LOG, moved);
    expect(await again()).toContain('already finished');
    copyFileSync('samples/match.rcg.gz', moved);
    expect(await again()).toContain('another opponent or set of logs');
    expect((await train(out, '--from', out, '--restart')).stderr).toContain(
      'the policy that this run would replace',
    );
    expect((await touchline(['pk', 'report', out, '--out', join(out, 'page.html')])).status).toBe(0);
  }, 120_000);

  it.each([
    [['--against', './start.sh'], 'neither logs nor'],
    [['--kicks', '5'], '--kicks needs --against'],
    [['--against', LOG, '--kicks', '5'], 'not with logs'],
    [['--preset', 'config/shootout.json', '--from', 'shootout'], 'need "tuning"'],
    [['--preset', 'default', '--from', 'shootout'], '--from does not apply'],
  ])('refuses %j', async (args, message) => {
    expect(await train(scratch(), ...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});
