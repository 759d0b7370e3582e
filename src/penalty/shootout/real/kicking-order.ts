import type { PlayerType } from '../../../soccer/server-param.ts';

export const TEAM_SIZE = 11;

/** By the league's custom the goalie, who has far to walk and needs his stamina. */
const LAST_SHIRT = 1;

/**
 * Fitted on 20,000 simulated duels of the shipped kicker with drawn types: a tenth more of full acceleration, or
 * a tenth less of kick noise, each scored about 2.5 points more. Top speed made no clear difference.
 */
function suitability({ dash_power_rate, effort_max, kick_rand }: PlayerType): number {
  return 100 * dash_power_rate * effort_max - kick_rand;
}

/**
 * Who kicks when. It rests only on what the server tells every player of a team, so each works it out alone and
 * all agree. Nobody may kick twice until eleven have, so a team that is short of a player runs out of takers.
 */
export class KickingOrder {
  private waiting: number[];
  private kicked: number[] = [];

  /** `types` leaves out type 0, as `teamTypes` does. So such shirts, which may also be empty, go after the others. */
  constructor(types: ReadonlyMap<number, PlayerType>, sentOff: ReadonlySet<number>) {
    const merit = (unum: number): number => {
      const type = types.get(unum);
      return unum === LAST_SHIRT ? -2 : type ? suitability(type) : -1;
    };
    this.waiting = Array.from({ length: TEAM_SIZE }, (_, index) => TEAM_SIZE - index)
      .filter((unum) => !sentOff.has(unum))
      .sort((a, b) => merit(b) - merit(a));
  }

  get taker(): number | undefined {
    return this.waiting[0];
  }

  /** A taker who left his kick untaken may have crashed, and goes to the back. */
  advance(taken: boolean): void {
    (taken ? this.kicked : this.waiting).push(...this.waiting.splice(0, 1));
    if (this.kicked.length === TEAM_SIZE) [this.waiting, this.kicked] = [this.kicked, []];
  }
}
