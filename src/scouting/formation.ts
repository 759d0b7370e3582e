import { distance, type Point } from '../soccer/geometry.ts';
import type { SeenPlayer } from '../soccer/observation.ts';
import { attackSign } from '../soccer/side.ts';
import { mean } from '../support/intervals.ts';
import type { MeanPosition } from './evidence.ts';

const SHIRTS = Array.from({ length: 11 }, (_, index) => index + 1);

/** About a match's worth of samples. */
const MOST_GOALIE_PLACES = 500;
/** For a team that has never had a goalie. */
const IN_GOAL = { x: -50, y: 0 };

/** Where each shirt has stood so far in a match, with and without the ball, in the attack frame. */
export class Formation {
  /** For each shirt and possession: count, sum of x, sum of y. */
  private readonly sums = new Float64Array(12 * 6);
  private readonly goaliePlaces: { ball: Point; place: Point }[] = [];
  private goalieShirt: number | undefined;

  add(team: readonly SeenPlayer[], hasBall: boolean, ball: Point): void {
    const goalie = team.find((player) => player.goalie);
    if (goalie && this.goaliePlaces.length < MOST_GOALIE_PLACES)
      this.goaliePlaces.push({ ball, place: goalie });
    this.goalieShirt = goalie?.unum ?? this.goalieShirt;
    for (const { side, unum, x, y } of team) {
      const at = unum * 6 + (hasBall ? 3 : 0);
      this.sums[at]++;
      this.sums[at + 1] += attackSign(side) * x;
      this.sums[at + 2] += attackSign(side) * y;
    }
  }

  /**
   * The team with a stand-in for each player who is sent off or gone: at his usual place, moved as his team-mates
   * now are from theirs. A goalie does not move with them, so his stands where he did when the ball was nearest to
   * where it is. So a short-handed team can still be compared with its profile.
   */
  completed(team: readonly SeenPlayer[], hasBall: boolean, ball: Point): readonly SeenPlayer[] {
    if (team.length === SHIRTS.length) return team;
    const outfield = team.filter(({ goalie }) => !goalie);
    const model = outfield.at(outfield.length >> 1) ?? team[0];
    const sign = attackSign(model.side);
    const usual = (unum: number) => this.usualPlace(unum, hasBall) ?? this.usualPlace(unum, !hasBall);
    const shift = (axis: 'x' | 'y') =>
      mean(team.map((player) => player[axis] - sign * usual(player.unum)![axis]));
    const absent = SHIRTS.filter((unum) => !team.some((player) => player.unum === unum));
    const lostGoalie = outfield.length === team.length ? (this.goalieShirt ?? absent[0]) : undefined;
    const standIns = absent.map((unum) => {
      if (unum === lostGoalie) {
        const { x, y } = this.goaliePlace(ball) ?? { x: sign * IN_GOAL.x, y: IN_GOAL.y };
        return { ...model, unum, goalie: true, x, y, vx: 0, vy: 0 };
      }
      const { x, y } = usual(unum) ?? { x: 0, y: 0 };
      return { ...model, unum, x: sign * x + shift('x'), y: sign * y + shift('y') };
    });
    return [...team, ...standIns];
  }

  meanPositions(): MeanPosition[] {
    const rounded = ({ x, y }: Point) => ({ x: Math.round(100 * x) / 100, y: Math.round(100 * y) / 100 });
    return SHIRTS.flatMap((unum) => {
      const [attacking, defending] = [this.usualPlace(unum, true), this.usualPlace(unum, false)];
      return attacking && defending
        ? { unum, attacking: rounded(attacking), defending: rounded(defending) }
        : [];
    });
  }

  private goaliePlace(ball: Point): Point | undefined {
    const gaps = this.goaliePlaces.map((earlier) => distance(earlier.ball, ball));
    return this.goaliePlaces[gaps.indexOf(Math.min(...gaps))]?.place;
  }

  private usualPlace(unum: number, hasBall: boolean): Point | undefined {
    const [count, x, y] = this.sums.subarray(unum * 6 + (hasBall ? 3 : 0));
    return count > 0 ? { x: x / count, y: y / count } : undefined;
  }
}
