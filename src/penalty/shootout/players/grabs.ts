import type { Figure } from '../../../player/runner.ts';
import { distance, inAttackedArea, type Point } from '../../../soccer/geometry.ts';
import { clamp, cos, sin, wrap } from '../../../soccer/angles.ts';
import type { BodyCommand } from '../../../soccer/command.ts';
import { kickableArea, tackleChance } from '../../../soccer/mechanics.ts';
import { catchAim } from '../../../player/catching.ts';
import { directionTo } from './ball-play.ts';
import type { Scene } from './scene.ts';

/** A goalie's attempt on the ball. Any touch ends the duel. */
export interface Grab {
  skill: 'catch' | 'clear' | 'tackle';
  command: BodyCommand;
  chance: number;
}

/** A catch outside the penalty area is a foul, so the ball must seem this far inside it: several times the senses' error. */
const AREA_MARGIN = 0.6;

/** The chance that a ball which seems `depth` inside the goalie's reach truly is. */
const chanceAt = (depth: number) => clamp(0.5 + depth / 0.2, 0, 1);

/** The referee may whistle a tackle that goes through a running kicker from behind. */
function risksFoul(self: Point, ball: Point, kicker: Figure): boolean {
  const line = directionTo(self, ball);
  const gap = distance(self, kicker);
  const offLine = Math.abs(gap * sin(directionTo(self, kicker) - line));
  return gap < distance(self, ball) + 0.3 && offLine < 0.9 && Math.abs(wrap(kicker.body - line)) < 120;
}

/** The lawful attempts that could reach `ball` from `self`, the surest first. */
export function grabsAt(scene: Scene, self: Figure = scene.self, ball: Point = scene.ball): Grab[] {
  const { physics, type, rival } = scene;
  const gap = distance(self, ball);
  if (gap > physics.tackle_dist + 0.2) return [];
  const bearing = wrap(directionTo(self, ball) - self.body);
  const grabs: Grab[] = [];

  const inArea = inAttackedArea({ x: ball.x - AREA_MARGIN, y: Math.abs(ball.y) + AREA_MARGIN });
  if (inArea && scene.self.catchBan === 0) {
    const { direction, depth } = catchAim(scene, gap, bearing);
    const chance = chanceAt(depth);
    grabs.push({ skill: 'catch', command: { kind: 'catch', direction }, chance });
  }
  const upfield = wrap(180 - self.body);
  grabs.push({
    skill: 'clear',
    command: { kind: 'kick', power: physics.maxpower, direction: upfield },
    chance: chanceAt(kickableArea(physics, type) - gap),
  });
  if (!risksFoul(self, ball, rival)) {
    const chance = 0.99 * tackleChance(physics, gap * cos(bearing), gap * sin(bearing));
    grabs.push({ skill: 'tackle', command: { kind: 'tackle', direction: clamp(upfield, -90, 90) }, chance });
  }
  return grabs.filter(({ chance }) => chance > 0.05).sort((a, b) => b.chance - a.chance);
}
