import type { PlacesFit } from '../kick-off.ts';

// Beside a profile whose places a team has taken, these weigh one without places, and all with other places together.
// They are judgements: strong enough to name a team before kick-off, and weak enough for play to overrule.
const [OPEN_BESIDE_SAME, OTHERS_BESIDE_SAME] = [0.15, 0.02];
/** Where no profile has the team's places, one with other places weighs this much beside one without. */
const OTHER_BESIDE_OPEN = 0.1;
/** The odds on the team that the user expects. */
const EXPECTED_ODDS = 30;

/** Each team's log prior, up to a constant, from how its kick-off places fit and from the user's word. */
export function logPriors(places: readonly PlacesFit[], expected: number | undefined): number[] {
  const others = places.filter((fit) => fit === 'other').length;
  const weights = places.includes('same')
    ? { same: 1, open: OPEN_BESIDE_SAME, other: OTHERS_BESIDE_SAME / others }
    : { same: 1, open: 1, other: OTHER_BESIDE_OPEN };
  const rivals = places.reduce((sum, fit, team) => sum + (team === expected ? 0 : weights[fit]), 0);
  return places.map((fit, team) =>
    Math.log(team === expected ? Math.max(weights[fit], EXPECTED_ODDS * rivals) : weights[fit]),
  );
}
