import { group, median, sum } from 'd3-array';

/** What one match says of a share. */
export interface Sample {
  team: string;
  opponent: string | null;
  hits: number;
  trials: number;
  /** Below 1 for a rout. */
  weight: number;
}

export interface ShareGap {
  share: number;
  /** The other teams' share, against the same opponents as far as they have met them. */
  usual: number;
  /** The matches that fell on the same side of the usual share as the whole. */
  agreeing: number;
  /** The chance of so wide a gap, either way, if the team were like the others. */
  chance: number;
  /** The gap less two standard errors, in radians of arcsine. */
  sureSize: number;
  /** An opponent that gave most of the evidence and that too few others have met, so it may be the cause. */
  restsOn: string | null;
}

/** The least correlation assumed between a match's trials, since a small archive may show none by luck. */
const LEAST_CORRELATION = 0.01;
/** The other teams that must have met an opponent for their matches against it to be the yardstick. */
const FEWEST_PEERS = 2;

const shareIn = ({ hits, trials }: Sample) => hits / trials;
const byTeam = (samples: readonly Sample[]) => [...group(samples, ({ team }) => team).values()];

/** How alike the trials within a match are, from how far teams' matches scatter beyond the binomial. */
function correlationIn(teams: readonly Sample[][]): number {
  let [excess, room] = [0, 0];
  for (const samples of teams) {
    // Each match at its weight, so that the scatter is that of the matches which count.
    const parts = samples.map(({ weight, trials }) => weight * trials);
    const total = sum(parts);
    const share = sum(samples, ({ weight, hits }) => weight * hits) / total;
    if (samples.length < 2 || share === 0 || share === 1) continue;
    samples.forEach((sample, at) => {
      const free = sample.weight * (1 - parts[at] / total);
      excess += (parts[at] * (shareIn(sample) - share) ** 2) / (share * (1 - share)) - free;
      room += free * (sample.trials - 1);
    });
  }
  return Math.min(1, Math.max(LEAST_CORRELATION, room > 0 ? excess / room : 0));
}

/** Both tails of Student's law beyond `t`, by the usual approximations to a normal deviate and to its tails. */
function studentTails(t: number, freedom: number): number {
  const z = (t * (1 - 1 / (4 * freedom))) / Math.sqrt(1 + t ** 2 / (2 * freedom));
  return Math.exp(-0.717 * z - 0.416 * z ** 2);
}

/** Matches with their parts in a mean, which sum to 1. */
type Blend = Map<Sample, number>;

const meanOf = (blend: Blend) => sum(blend, ([sample, part]) => part * shareIn(sample));

/**
 * Sets a team's share against other teams'. The match is the unit: by the beta-binomial law its n trials are
 * worth n / (1 + ρ(n − 1)) independent ones. Both shares are means of matches' shares, so their variances
 * follow, and the gap is tested on the arcsine scale, where a variance does not depend on the share.
 */
export function shareGap(own: readonly Sample[], others: readonly Sample[]): ShareGap {
  const teams = [[...own], ...byTeam(others)];
  const correlation = correlationIn(teams);
  const worthAt =
    (rho: number) =>
    ({ trials }: Sample) =>
      trials / (1 + rho * (trials - 1));
  const say = (sample: Sample) => sample.weight * worthAt(correlation)(sample);
  // A team with many matches in the archive has no more say than a middling one.
  const blendOf = (samples: readonly Sample[]): Blend => {
    const groups = byTeam(samples).map((matches) => ({ matches, total: sum(matches, say) }));
    const most = median(groups, ({ total }) => total)!;
    const whole = sum(groups, ({ total }) => Math.min(total, most));
    return new Map(
      groups.flatMap(({ matches, total }) =>
        matches.map((sample) => [sample, (say(sample) * Math.min(1, most / total)) / whole] as const),
      ),
    );
  };

  const [team, everyone] = [blendOf(own), blendOf(others)];
  const yardstick: Blend = new Map();
  const gaps: number[] = [];
  let restsOn: string | null = null;
  for (const [opponent, matches] of group(own, (sample) => sample.opponent)) {
    const peers = others.filter((sample) => opponent !== null && sample.opponent === opponent);
    const blend = byTeam(peers).length >= FEWEST_PEERS ? blendOf(peers) : everyone;
    const part = sum(matches, (sample) => team.get(sample));
    if (blend === everyone && part > 0.5) restsOn = opponent;
    for (const [sample, within] of blend) yardstick.set(sample, (yardstick.get(sample) ?? 0) + part * within);
    const expected = meanOf(blend);
    gaps.push(...matches.map((sample) => shareIn(sample) - expected));
  }

  const [share, usual] = [meanOf(team), meanOf(yardstick)];
  const sign = Math.sign(share - usual);
  const varianceOf = (blend: Blend, rho: number) =>
    sum(blend, ([sample, part]) => part ** 2 / worthAt(rho)(sample));
  // A team may be more changeable than the archive as a whole.
  const ownVariance = varianceOf(team, Math.max(correlation, correlationIn([[...own]])));
  const usualVariance = varianceOf(yardstick, correlation);
  // Each share first gives up half a trial towards the other, which matters when counts are small.
  const angle = (value: number) => 2 * Math.asin(Math.sqrt(Math.min(1, Math.max(0, value))));
  const gap =
    sign *
    (angle(share - (sign * varianceOf(team, 0)) / 2) - angle(usual + (sign * varianceOf(yardstick, 0)) / 2));
  const error = Math.sqrt(ownVariance + usualVariance);
  const freedom = sum(teams, ({ length }) => length - 1);
  return {
    share,
    usual,
    agreeing: gaps.filter((each) => Math.sign(each) === sign).length,
    chance: studentTails(Math.max(0, gap) / error, freedom),
    sureSize: gap - 2 * error,
    restsOn,
  };
}
