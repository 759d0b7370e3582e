// Fits habits to recorded duels, by putting a simulated player in the real one's place, moment by moment.
import { Foot } from '../../../player/foot.ts';
import { type Figure, Runner } from '../../../player/runner.ts';
import { cos, sin, wrap } from '../../../soccer/angles.ts';
import { distance, norm } from '../../../soccer/geometry.ts';
import { kickRate } from '../../../soccer/mechanics.ts';
import { playerTypeFrom, serverParamFrom } from '../../../soccer/server-param.ts';
import { directionTo } from '../players/ball-play.ts';
import type { Scene } from '../players/scene.ts';
import { GOALIE_HABITS, type GoalieHabits, goalieMove } from './fitted-goalie.ts';
import { KICKER_HABITS, type KickerHabits, kickerMove } from './fitted-kicker.ts';
import { fitHabits } from './habits.ts';
import { measuredHabits, type RecordedDuel } from './recorded-kicks.ts';

/** Cycles for which a simulated goalie moves by himself before he is put back. */
const STRETCH = 4;
/** In metres of misplacement: a body turned the opposite way, and a tackle made or left wrongly. */
const WRONG_WAY = 0.6;
const WRONG_TACKLE = 3;
/** More moments than this hardly move a fit, and only slow it. */
const MOST_MOMENTS = 1000;

const [physics, type] = [serverParamFrom(), playerTypeFrom()];

function sceneAt(
  { ball }: RecordedDuel,
  cycle: number,
  { x, y, vx, vy, body }: Figure,
  rival: Figure,
): Scene {
  const self = { x, y, vx, vy, body, stamina: physics.stamina_max, effort: 1, catchBan: 0, frozenFor: 0 };
  return { physics, type, self, ball: ball[cycle], rival, cyclesLeft: physics.pen_taken_wait - cycle };
}

/** False if a player went missing. */
const isWhole = ({ ball, kicker, goalie }: RecordedDuel) =>
  kicker.length === ball.length && goalie.length === ball.length;

/** Every whole duel's cycles that have a next one, thinned evenly. */
function momentsOf(duels: readonly RecordedDuel[], wanted: (duel: RecordedDuel, cycle: number) => boolean) {
  const all = duels
    .filter(isWhole)
    .flatMap((duel) =>
      duel.ball.slice(1).flatMap((_, cycle) => (wanted(duel, cycle) ? { duel, cycle } : [])),
    );
  const step = Math.max(1, all.length / MOST_MOMENTS);
  return Array.from({ length: Math.floor(all.length / step) }, (_, index) => all[Math.floor(index * step)]);
}

function goalieMisfit(habits: GoalieHabits, duel: RecordedDuel, start: number): number {
  const { goalie, kicker } = duel;
  let self: Figure = goalie[start];
  let misfit = 0;
  for (let cycle = start; cycle < Math.min(start + STRETCH, goalie.length - 1); cycle++) {
    const scene = sceneAt(duel, cycle, self, kicker[cycle]);
    const command = goalieMove(habits, scene);
    const real = goalie[cycle + 1];
    if (real.action === 'tackle' || command?.kind === 'tackle')
      return misfit + (real.action === command?.kind ? 0 : WRONG_TACKLE);
    self = Runner.self(scene).after(command).figure;
    misfit += distance(self, real) + (WRONG_WAY * (1 - cos(self.body - real.body))) / 2;
  }
  return misfit;
}

export function fitGoalie(duels: readonly RecordedDuel[]): GoalieHabits {
  // Counted from the end, so that the deciding cycles are never left out.
  const starts = momentsOf(
    duels,
    ({ goalie }, cycle) => (goalie.length - 1 - cycle) % STRETCH === 0 && goalie[cycle].action !== 'tackle',
  );
  return fitHabits(GOALIE_HABITS, (habits) =>
    starts.reduce((sum, { duel, cycle }) => sum + goalieMisfit(habits, duel, cycle), 0),
  );
}

/** How far the ball's step and the kicker's turn are from the real ones. Left and right count alike on the first touch. */
function kickerMisfit(habits: KickerHabits, duel: RecordedDuel, cycle: number): number {
  const scene = kickersScene(duel, cycle);
  const { self, ball } = scene;
  const command = kickerMove(habits, scene);
  const kick = command?.kind === 'kick' ? command : { power: 0, direction: 0 };
  const gain =
    kick.power * kickRate(physics, type, distance(self, ball), wrap(directionTo(self, ball) - self.body));
  const vx = ball.vx + gain * cos(self.body + kick.direction);
  const vy = ball.vy + gain * sin(self.body + kick.direction);
  const real = duel.ball[cycle + 1];
  const [realX, realY] = [real.x - ball.x, real.y - ball.y];
  const { body } = Runner.self(scene).after(command).figure;
  return (
    norm(vx - realX, cycle === 0 ? Math.abs(vy) - Math.abs(realY) : vy - realY) +
    (WRONG_WAY * (1 - cos(body - duel.kicker[cycle + 1].body))) / 2
  );
}

function kickersScene(duel: RecordedDuel, cycle: number): Scene {
  return sceneAt(duel, cycle, duel.kicker[cycle], duel.goalie[cycle]);
}

export function fitKicker(duels: readonly RecordedDuel[]): KickerHabits {
  const touches = momentsOf(duels, (duel, cycle) => Foot.reaches(kickersScene(duel, cycle)));
  return fitHabits(
    KICKER_HABITS,
    (habits) => touches.reduce((sum, { duel, cycle }) => sum + kickerMisfit(habits, duel, cycle), 0),
    measuredHabits(duels.filter(isWhole)),
  );
}
