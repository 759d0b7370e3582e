import { cos, sin, wrap } from '../src/soccer/angles.ts';
import type { BodyCommand, Command } from '../src/soccer/command.ts';
import { POST } from '../src/soccer/goal-line.ts';
import { Random } from '../src/support/random.ts';

export interface Scene {
  name: string;
  /** The kicker's player type. */
  type?: number;
  /** x y vx vy. They hold one step before the first commands. */
  ball: number[];
  /** The kicker's and the goalie's x y body vx vy. */
  players: number[][];
  /** For each step, the kicker's and the goalie's. */
  commands: Command[][];
}

const AWAY = { ball: [-20, 20, 0, 0], goalie: [-30, -20, 0, 0, 0] };

/** Random scenes of each kind of motion. */
export function physicsScenes(): Scene[] {
  const random = new Random(1);
  const any = (low: number, high: number): number => Math.round(100 * random.between(low, high)) / 100;
  const angle = (): number => any(-180, 180);
  const polar = (length: number, direction = angle()): number[] =>
    [length * cos(direction), length * sin(direction)].map((value) => Math.round(1000 * value) / 1000);
  const near = (x: number, y: number, [dx, dy]: number[]): number[] =>
    [x + dx, y + dy].map((value) => +value.toFixed(3));
  const times = <T>(count: number, make: (index: number) => T): T[] =>
    Array.from({ length: count }, (_, i) => make(i));
  const dash = (power = any(0, 120), direction = angle()): BodyCommand => ({
    kind: 'dash',
    power,
    direction,
  });
  const alone = (bodies: BodyCommand[]): Command[][] => bodies.map((body) => [{ body }]);
  const idle = (steps: number): Command[][] => times(steps, () => []);
  const running = (name: string, commands: Command[][], type?: number): Scene => ({
    name,
    type,
    ball: AWAY.ball,
    players: [[any(-45, 45), any(-30, 10), angle(), ...polar(any(0, 0.4))], AWAY.goalie],
    commands,
  });
  const atBall = (name: string, gap: number, bearing: number, commands: Command[][]): Scene => {
    const body = angle();
    const [vx, vy] = polar(any(0, 1.5));
    const ball = [...near(30 - vx, 5 - vy, polar(gap, body + bearing)), vx, vy];
    return {
      name,
      ball,
      players: [
        [30, 5, body, 0, 0],
        [38, 7, angle(), 0, 0],
      ],
      commands,
    };
  };

  return [
    ...times(8, (i) => running('dashes', alone(times(6, () => dash())), i < 4 ? undefined : i)),
    ...times(8, (i) => {
      const turn = (): Command => ({
        body: { kind: 'turn', moment: any(-200, 200) },
        turnNeck: any(-100, 100),
      });
      return running(
        'turns',
        times(6, (step) => [step % 2 ? turn() : { body: dash(100, 0) }]),
        i < 4 ? undefined : i + 5,
      );
    }),
    running('stamina', alone(times(170, (step) => dash(100, step % 40 < 20 ? 20 : -160)))),
    ...times(16, () => {
      const kick = (): BodyCommand => ({ kind: 'kick', power: any(-30, 120), direction: angle() });
      return atBall('kicks', any(0.45, 1.15), angle(), [...alone([kick(), kick()]), ...idle(2)]);
    }),
    // Near enough that failure is less likely than one in a thousand.
    ...times(4, () =>
      atBall(
        'tackles',
        any(0.4, 0.55),
        any(-35, 35),
        alone([{ kind: 'tackle', direction: angle() }, ...times(11, () => dash())]),
      ),
    ),
    ...times(12, (i): Scene => {
      const ball =
        i % 2 ? [...near(20, 0, polar(any(0.8, 1.6), any(-15, 15))), ...polar(any(0, 0.4), 180)] : AWAY.ball;
      const commands = times(5, () => [{ body: dash(100, 0) }, { body: dash(any(30, 100), 0) }]);
      return {
        name: 'collisions',
        ball,
        players: [
          [20, 0, any(-8, 8), 0, 0],
          [22.4, any(-0.3, 0.3), 180, 0, 0],
        ],
        commands,
      };
    }),
    ...times(12, (i): Scene => {
      const [x, y] = [POST.x * (i % 3 ? 1 : -1), POST.y * (i % 2 ? 1 : -1)];
      const from = any(-60, 60) + (x > 0 ? 180 : 0);
      const ball = [
        ...near(x, y, polar(any(3, 5), from)),
        ...polar(any(1.5, 2.8), from + 180 + any(-1.5, 1.5)),
      ];
      const runner = [...near(-x, y, polar(2, from + 180)), Math.round(wrap(from + any(-6, 6))), 0, 0];
      return {
        name: 'posts',
        ball,
        players: [runner, AWAY.goalie],
        commands: alone(times(5, () => dash(100, 0))),
      };
    }),
    ...times(30, (): Scene => {
      const [body, bearing] = [angle(), any(-115, 115)];
      const [vx, vy] = random.chance(0.5) ? [0, 0] : polar(any(2, 2.5));
      const ball = [...near(44 - vx, -vy, polar(any(0.5, 1.4), body + bearing)), vx, vy];
      // The later tries show the ban that a miss brings.
      const commands = times(vx === 0 ? 6 : 1, (step): Command[] => [
        {},
        { body: { kind: 'catch', direction: bearing + (step ? 0 : any(-50, 50)) } },
      ]);
      return {
        name: 'catches',
        ball,
        players: [
          [30, any(-9, 9), any(-30, 30), 0, 0],
          [44, 0, body, 0, 0],
        ],
        commands,
      };
    }),
    ...[6, 6, 6, 170].map((steps, i) =>
      running(
        'strides',
        alone(
          times(steps, () => ({ kind: 'stride', left: Math.round(angle()), right: Math.round(angle()) })),
        ),
        i % 3,
      ),
    ),
  ];
}
