import type { ShootoutKick } from '../match/shootout-kicks.ts';
import { SIDES } from '../soccer/side.ts';
import type { Results } from '../training/task.ts';
import type { FiledShootout } from './logged-shootouts.ts';
import { comparisonRows, tally } from './shootout/tally.ts';

/** The shoot-outs of one team against another. */
export interface Pairing {
  names: [string, string];
  kicks: [ShootoutKick[], ShootoutKick[]];
  /** Shoot-outs that the referee gave to each team, by goals or by his coin. */
  won: [number, number];
  wonByCoin: [number, number];
  drawn: number;
  shootouts: FiledShootout[];
}

/** Shoot-outs between the same two teams are joined, whichever side each played on. */
export function pairingsOf(shootouts: readonly FiledShootout[]): Pairing[] {
  const pairings = new Map<string, Pairing>();
  for (const shootout of shootouts) {
    const { names: known, kicks, result } = shootout;
    const names: Pairing['names'] = [known.l ?? 'left', known.r ?? 'right'];
    const key = JSON.stringify([...names].sort());
    const pairing = pairings.get(key) ?? {
      names,
      kicks: [[], []],
      won: [0, 0],
      wonByCoin: [0, 0],
      drawn: 0,
      shootouts: [],
    };
    pairings.set(key, pairing);
    pairing.shootouts.push(shootout);
    const sides = pairing.names[0] === names[0] ? SIDES : [...SIDES].reverse();
    for (const kick of kicks) pairing.kicks[sides.indexOf(kick.taker)].push(kick);
    if (!result.winner) pairing.drawn += Number(result.final);
    else {
      pairing.won[sides.indexOf(result.winner)]++;
      pairing.wonByCoin[sides.indexOf(result.winner)] += Number(result.decidedBy === 'coin');
    }
  }
  return [...pairings.values()];
}

export function pairingResults({ names, kicks, won, wonByCoin, drawn }: Pairing): Results {
  const counts = kicks.map((own) => tally(own.map(({ ending }) => ending)));
  const verdicts = [
    ['shoot-outs won', ...won],
    ['of those, by the toss of a coin', ...wonByCoin],
    ['shoot-outs drawn', drawn, drawn],
  ].filter(([, ...cells]) => cells.some(Boolean));
  const teams = names.map((name, at) => ({ name, ...counts[at], won: won[at], wonByCoin: wonByCoin[at] }));
  return {
    lines: [{ shootouts: { teams, drawn } }],
    head: ['', ...names],
    rows: [...verdicts, ...comparisonRows(counts[0], counts[1])],
  };
}
