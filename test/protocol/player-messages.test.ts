import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commandText } from '../../src/protocol/player-commands.ts';
import { ReceivedSenses } from '../../src/player/received-senses.ts';
import { readFullState, readSight } from '../../src/protocol/player-messages.ts';
import { LANDMARKS } from '../../src/soccer/landmarks.ts';
import { readPolicy } from '../../src/penalty/spot/learning/policy.ts';
import { loadSettings } from '../../src/penalty/spot/learning/settings.ts';
import { evaluatePenalties } from '../../src/penalty/spot/runs/evaluate.ts';
import { trainPenalties } from '../../src/penalty/spot/runs/train.ts';
import { ordersText, readOrders } from '../../src/penalty/spot/trainer/orders.ts';
import { WorldModel } from '../../src/player/world-model.ts';
import { TouchlineError } from '../../src/support/errors.ts';
import { jsonLines, scratch } from '../support/cli.ts';

const FULLSTATE =
  '(fullstate 9 (pmode play_on) (vmode high normal) (count 0 0 0 0 0 0 0 0 0) (arm (movable 0) (expires 0) (target 0 0) (count 0)) (score 0 0) ((b) 1 2 4.5e-09 0) ((p l 1 0) -3 -37 0 0 10 20 (focus_point 0 0) (stamina 8000 1 1 130600)) ((p r 1 g 0) 5 6 0 0 0 0 2 30 (focus_point 0 0) (stamina 8000 1 1 130600) k))';
const { messages } = jsonLines(readFileSync('test/penalty/fixtures/physics.jsonl', 'utf8')).find(
  ({ name }) => name === 'collisions',
);

/** The text cut short, or with a stretch replaced. */
const damaged = (text: string) =>
  fc
    .tuple(
      fc.nat(text.length),
      fc.oneof(fc.nat(3), fc.constant(Infinity)),
      fc.stringMatching(/^[-0-9e.()"[\],: a-z]{0,3}$/),
    )
    .map(([at, length, patch]) => text.slice(0, at) + patch + text.slice(at + length));

async function resultOrTypedError(work) {
  try {
    await work();
  } catch (error) {
    expect(error).toBeInstanceOf(TouchlineError);
    expect(error.message).not.toContain('\n');
  }
}

test('every landmark is told from the others by its name', () => {
  const text = `(see 0 ${LANDMARKS.map(({ name }) => `((${name}) 1 0)`).join(' ')})`;
  expect([...readSight(Buffer.from(text), 'A', 'l').landmarks.index]).toEqual([...Array(55).keys()]);
});

test('players are read in every degree of blur', () => {
  const text =
    '(see 1 ((p "A" 1 goalie) 5 2 0.1 0.3 40 50 k) ((p "B") 30 -3 70 t) ((p) 60 4) ((P) 1 170) ((F) 1 99) ((l r) 2 80) ((l l) 107 80))';
  const { players, line } = readSight(Buffer.from(text), 'A', 'r');
  expect(players).toMatchObject([
    { side: 'r', unum: 1, goalie: true, change: { distance: 0.1, direction: 0.3 }, body: 40, action: 'kick' },
    { side: 'l', unum: 0, change: null, body: null, action: 'tackle' },
    { side: null, distance: 60 },
    { side: null, direction: 170 },
  ]);
  expect(line).toEqual({ outward: 180, direction: 80 });
});

test('a fullstate gives the ball and the players', () => {
  expect(readFullState(Buffer.from(FULLSTATE))).toMatchObject({
    ball: { x: 1, y: 2, vx: 4.5e-9 },
    players: [
      { side: 'l', goalie: false, y: -37, body: 10, neck: 20 },
      { side: 'r', goalie: true, x: 5 },
    ],
  });
});

test('a damaged message gives a world without NaN, or a typed error', async () => {
  const all = [
    messages.see,
    messages.sense_body,
    FULLSTATE,
    '(hear 3 coach "stop")',
    '(init l 2 play_on)',
    '(player_type (id 0)(kick_rand 0.1))',
  ];
  await fc.assert(
    fc.asyncProperty(fc.oneof(...all.map(damaged)), (text) =>
      resultOrTypedError(() => {
        const [senses, world] = [new ReceivedSenses('Left'), new WorldModel()];
        for (const each of [messages.sense_body, text]) senses.take(Buffer.from(each));
        world.update(senses);
        expect(world.self.x + world.self.body + world.ball.x + world.ball.vy).not.toBeNaN();
      }),
    ),
    { numRuns: 1500 },
  );
});

test('orders survive speech, and damaged ones are whole or ignored', () => {
  const place = { x: -41.123, y: -19.456 };
  const orders = {
    unum: 11,
    ball: place,
    start: place,
    targetY: -6.01,
    goalie: place,
    facing: -1,
    plan: { way: -1, within: 2.2 },
  };
  const text = ordersText(orders);
  expect(readOrders(text)).toEqual(orders);
  expect(text.length).toBeLessThanOrEqual(128);
  fc.assert(
    fc.property(damaged(text), (words) => !/null.*null|:null/.test(JSON.stringify(readOrders(words)))),
  );
});

test('a command is always readable by the server', () => {
  const command = { body: { kind: 'dash', power: NaN, direction: 1e-9 }, turnNeck: 2.00049, view: 'wide' };
  expect(commandText(command)).toBe('(dash 0 0)(turn_neck 2)(change_view wide)');
});

test('a damaged policy, checkpoint or preset works or gives a typed error', async () => {
  const out = scratch();
  const settings = loadSettings('self-play');
  settings.kicker = { ...settings.kicker, starts: [[38, 0]], targets: [-6, 6] };
  settings.goalie = {
    ...settings.goalie,
    stances: settings.goalie.stances.slice(0, 2),
    plans: settings.goalie.plans.slice(0, 2),
  };
  await trainPenalties({ settings: { ...settings, episodes: 20 }, out });
  writeFileSync(join(out, 'preset.json'), JSON.stringify(settings));
  const uses = {
    'policy.json': (path) => evaluatePenalties({ policy: readPolicy(path), episodes: 1 }),
    'preset.json': (path) => trainPenalties({ settings: { ...loadSettings(path), episodes: 1 } }),
    'checkpoint.json': () => trainPenalties({ settings: { ...settings, episodes: 22 }, out }),
  };
  for (const [name, use] of Object.entries(uses)) {
    const path = join(out, name);
    const property = fc.asyncProperty(damaged(readFileSync(path, 'utf8')), (text) => {
      writeFileSync(path, text);
      return resultOrTypedError(() => use(path));
    });
    await fc.assert(property, { numRuns: 200 });
  }
});
