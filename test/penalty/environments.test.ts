import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import { playDuel } from '../../src/penalty/shootout/embedded-duel.ts';
import { duelEnvironment } from '../../src/penalty/shootout/environment/duel-environment.ts';
import { brainsOf } from '../../src/penalty/shootout/policy.ts';
import { spotEnvironment } from '../../src/penalty/spot/environment.ts';
import { Random } from '../../src/support/random.ts';
import { scratch } from '../support/cli.ts';
import { hasServer } from '../support/server.ts';
import { standInServer, standInTeam } from '../support/stand-in.ts';

const scripted = brainsOf('scripted');
const idle = () => ({ act: () => undefined });
const opened = (environment) => (onTestFinished(() => environment.close()), environment);

async function episode(environment, brain, seed) {
  const steps = [{ observation: await environment.reset(seed) }];
  while (!steps.at(-1).terminated && !steps.at(-1).truncated)
    steps.push(await environment.step(brain.act(steps.at(-1).observation)));
  return steps;
}

describe('the duel in the simulator', () => {
  it.each([
    ['kicker', 'goalie'],
    ['goalie', 'kicker'],
  ])('lets a %s play just as he does in training', async (role, other) => {
    const environment = duelEnvironment({ role, opponent: scripted[other] });
    for (const seed of [1, 2, 3]) {
      const [brain, places] = [scripted[role](), []];
      const watched = { act: (scene) => (places.push(scene.ball.x), brain.act(scene)) };
      const ending = playDuel(role, watched, scripted[other](), new Random(seed));
      const steps = await episode(environment, scripted[role](), seed);
      expect(steps.pop()).toMatchObject({ ending, terminated: true, truncated: false });
      expect(steps.map(({ observation }) => observation.ball.x)).toEqual(places);
    }
  });

  it("pays the caller's reward, and counts the time limit as a rule", async () => {
    const reward = ({ before, after }) => after.cyclesLeft - before.cyclesLeft;
    const steps = await episode(duelEnvironment({ role: 'kicker', opponent: idle, reward }), idle(), 1);
    expect([steps.length, steps[1].reward]).toEqual([151, -1]);
    expect(steps.at(-1)).toMatchObject({ terminated: true, ending: 'out-of-time' });
  });

  it('refuses a step outside an episode, a bad action and a team', async () => {
    const environment = duelEnvironment({ role: 'kicker' });
    await expect(environment.step(undefined)).rejects.toThrow(/reset\(\) first/);
    await environment.reset();
    await expect(environment.step({ kind: 'turn', moment: NaN })).rejects.toThrow(/^action.moment: /);
    expect((await environment.step({ kind: 'turn', moment: 1 })).terminated).toBe(false);
    expect(() => duelEnvironment({ role: 'kicker', opponent: 'team {port}' })).toThrow(/server: 'real'/);
    expect(() => duelEnvironment({ role: 'keeper' })).toThrow(/^options.role: /);
  });

  it.each([duelEnvironment, spotEnvironment])('refuses a bad seed or option %#', async (environmentFor) => {
    for (const seed of [{ seed: 5 }, '5', NaN, 1.5, 2 ** 32])
      await expect(environmentFor({ role: 'kicker' }).reset(seed)).rejects.toThrow(/^seed: /);
    expect(() => environmentFor({ role: 'kicker', sever: 'real' })).toThrow(/sever/);
    expect(() => environmentFor({ role: 'kicker', opponent: idle() })).toThrow(
      /^options.opponent: .*function/,
    );
  });

  it("refuses the opponent's bad action, lets him stride, and keeps the physics from change", async () => {
    const against = (act) => duelEnvironment({ role: 'goalie', opponent: () => ({ act }) }).reset(1);
    await expect(against(() => ({ kind: 'kick', power: 100 }))).rejects.toThrow(
      /opponent's action.direction/,
    );
    await expect(against(async () => undefined)).rejects.toThrow(/opponent's action/);
    const strides = [];
    const { physics } = await against((scene) => void strides.push(scene.strides));
    expect(strides).toEqual([true]);
    expect(() => (physics.ball_decay = 0.5)).toThrow(/read only/);
  });
});

describe('the spot kick in the simulator', () => {
  const rewards = async (environment, action) => {
    const all = [];
    for (let seed = 0; seed < 20; seed++) {
      await environment.reset(seed);
      all.push((await environment.step(action)).reward);
    }
    return all;
  };

  it('repeats itself by the seed, and rewards the better choice', async () => {
    const environment = spotEnvironment({ role: 'kicker' });
    const corner = await rewards(environment, { start: [38, 0], target: 6 });
    expect(await rewards(environment, { start: [38, 0], target: 6 })).toEqual(corner);
    expect(corner.filter(Boolean).length).toBeGreaterThan(5);
    expect(await rewards(environment, { start: [38, 0], target: 0 })).not.toContain(1);
  });

  it("shows the goalie's stance to the caller's kicker", async () => {
    const opponent = ({ stance }) => ({ start: [38, 0], target: stance.offset });
    const action = { stance: { depth: 1, offset: 4 }, plan: { way: 0, within: 0 } };
    expect(await rewards(spotEnvironment({ role: 'goalie', opponent }), action)).not.toContain(0);
  });
});

describe.for([
  ['a stand-in server', standInServer],
  ['rcssserver', undefined],
])('on %s', ([, rcssserver]) => {
  const real = { server: 'real', rcssserver };
  const test = it.skipIf(!rcssserver && !hasServer);

  test('a kicker plays duel after duel against a team', async () => {
    const environment = opened(duelEnvironment({ ...real, role: 'kicker', opponent: standInTeam('Idle') }));
    for (const seed of [1, 2]) {
      const steps = await episode(environment, scripted.kicker(), seed);
      expect(steps.at(-1)).toMatchObject({ terminated: true, truncated: false });
      expect(steps.at(-1).observation.ball.x).toBeGreaterThan(40);
    }
  });

  test("a goalie faces the caller's kicker", async () => {
    const environment = opened(duelEnvironment({ ...real, role: 'goalie', opponent: scripted.kicker }));
    const steps = await episode(environment, scripted.goalie(), 1);
    expect(steps.at(-1).terminated).toBe(true);
    expect(steps.at(-1).observation.self.x).not.toBeCloseTo(steps[0].observation.self.x, 0);
  });

  test('a spot kick is played', async () => {
    const environment = opened(spotEnvironment({ ...real, role: 'kicker' }));
    await environment.reset(1);
    expect(await environment.step({ start: [38, 0], target: 10 })).toMatchObject({
      ending: 'out',
      reward: 0,
    });
  });
});

it("the opponent's bad action is refused on a server too", async () => {
  const opponent = () => ({ act: () => ({ kind: 'kick', power: 100 }) });
  const environment = opened(
    duelEnvironment({ role: 'goalie', server: 'real', rcssserver: standInServer, opponent }),
  );
  await expect(episode(environment, idle(), 1)).rejects.toThrow(/opponent's action.direction/);
});

it('a duel is truncated when a team goes, and the next has a new server', async () => {
  const pidFile = join(scratch(), 'pid');
  const opponent = `echo $$ > ${pidFile}; exec ${standInTeam('Idle')}`;
  const environment = opened(
    duelEnvironment({ role: 'kicker', server: 'real', rcssserver: standInServer, opponent }),
  );
  const brain = scripted.kicker();
  let step = { observation: await environment.reset() };
  process.kill(Number(readFileSync(pidFile, 'utf8')));
  while (!step.terminated && !step.truncated) step = await environment.step(brain.act(step.observation));
  expect(step).toMatchObject({ terminated: false, reward: 0, cause: expect.stringMatching(/opposing team/) });
  expect((await environment.reset()).cyclesLeft).toBe(150);
});

it.skipIf(!hasServer)('a duel is truncated when rcssserver does not wait for a step', async () => {
  const environment = opened(duelEnvironment({ role: 'goalie', server: 'real', opponent: scripted.kicker }));
  let step = { observation: await environment.reset() };
  while (!step.terminated && !step.truncated) step = await sleep(2000).then(() => environment.step());
  expect(step.cause).toContain('did not wait');
});

it('the example in the manual runs', async () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync('docs/reference/environments.md', 'utf8'));
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', example]);
  expect(stdout).toMatch(/^(pushing with power \d+: \d+ goals in 50, .*\n){3}$/);
  expect(stdout).toMatch(/: [1-9]\d* goals/);
});
