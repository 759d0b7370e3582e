import type { Point } from '../soccer/geometry.ts';
import type { SeenPlayer } from '../soccer/observation.ts';
import { attackSign } from '../soccer/side.ts';
import { mean } from '../support/intervals.ts';
import type { MeanPosition } from './evidence.ts';

const SHIRTS = Array.from({ length: 11 }, (_, index) => index + 1);

/** Where each shirt has stood so far in a match, with and without the ball, in the attack frame. */
export class Formation {
  /** For each shirt and possession: count, sum of x, sum of y. */
  private readonly sums = new Float64Array(12 * 6);

  add(team: readonly SeenPlayer[], hasBall: boolean): void {
    for (const { side, unum, x, y } of team) {
      const at = unum * 6 + (hasBall ? 3 : 0);
      this.sums[at]++;
      this.sums[at + 1] += attackSign(side) * x;
      this.sums[at + 2] += attackSign(side) * y;
    }
  }

  /**
   * The team with a stand-in for each player who is sent off or gone: at his usual place, moved as his team-mates
   * now are from theirs. So a short-handed team can still be compared with its profile.
   */
  completed(team: readonly SeenPlayer[], hasBall: boolean): readonly SeenPlayer[] {
    if (team.length === SHIRTS.length) return team;
    const outfield = team.filter(({ goalie }) => !goalie);
    const model = outfield.at(outfield.length >> 1) ?? team[0];
    const sign = attackSign(model.side);
    const usual = (unum: number) => this.usualPlace(unum, hasBall) ?? this.usualPlace(unum, !hasBall);
    const shift = (axis: 'x' | 'y') =>
      mean(team.map((player) => player[axis] - sign * usual(player.unum)![axis]));
    const absent = SHIRTS.filter((unum) => !team.some((player) => player.unum === unum));
    const standIns = absent.map((unum) => {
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

  private usualPlace(unum: number, hasBall: boolean): Point | undefined {
    const [count, x, y] = this.sums.subarray(unum * 6 + (hasBall ? 3 : 0));
    return count > 0 ? { x: x / count, y: y / count } : undefined;
  }
}
