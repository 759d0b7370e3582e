import { nearestTable, STOCK_STANCE } from '../learning/strategies.ts';
import type { OutcomeCounts } from '../learning/spot-kicks.ts';
import type { Policy, PolicyTable } from '../learning/policy.ts';
import { KICKER_UNUMS, SPOT, type Stance } from '../trainer/layout.ts';
import type { Plan } from '../trainer/orders.ts';
import { historyOf, type SpotRun } from './spot-run.ts';

export const WINDOW = 500;

export interface RunSummary {
  label: string;
  seed: number;
  server: SpotRun['server'];
  episodes: number;
  /** Goals ÷ shots, over all kickers together. */
  first500: number;
  last500: number;
  outcomes: OutcomeCounts;
  /** The greedy choices for a ball on the spot; null for a part that did not learn. */
  best: { start: [number, number]; targetY: number } | null;
  bestGoalie: { stance: Stance; plan: Plan } | null;
  episodesPerSecond: number;
}

/** The table for a ball on the spot and the stock stance. Of several kickers', the one whose best choice has scored most. */
function spotTable(tables: readonly PolicyTable[]): PolicyTable {
  const record = ({ best: [first, second], values, uses }: PolicyTable): number =>
    (values[first][second] * uses[first][second] + 1) / (uses[first][second] + 2);
  return KICKER_UNUMS.map((unum) => nearestTable(tables, { unum, ball: SPOT, stance: STOCK_STANCE })).reduce(
    (best, table) => (record(table) > record(best) ? table : best),
  );
}

function bestChoices({ kicker, goalie }: Policy): Pick<RunSummary, 'best' | 'bestGoalie'> {
  const [start, target] = kicker ? spotTable(kicker.tables).best : [0, 0];
  const [stance, plan] = goalie ? spotTable(goalie.tables).best : [0, 0];
  return {
    best: kicker ? { start: kicker.starts[start], targetY: kicker.targets[target] } : null,
    bestGoalie: goalie ? { stance: goalie.stances[stance], plan: goalie.plans[plan] } : null,
  };
}

export function summarise(run: SpotRun): RunSummary {
  const { label, seed, server, tally, seconds } = run;
  const history = historyOf(run);
  return {
    label,
    seed,
    server,
    episodes: history.length,
    first500: history.rate(0, WINDOW),
    last500: history.rate(history.length - WINDOW, history.length),
    outcomes: tally,
    ...bestChoices(run.policy),
    episodesPerSecond: seconds > 0 ? Math.round((10 * history.length) / seconds) / 10 : 0,
  };
}

function planWords({ way, within }: Plan): string {
  return way === 0
    ? 'wait for the ball'
    : `go to ${way > 0 ? '+y' : '−y'} when the kicker is within ${within} m`;
}

/** A sentence for each part that learned. */
export function choiceWords({ best, bestGoalie }: RunSummary): string[] {
  const lines: string[] = [];
  if (best) lines.push(`Best kick: start at (${best.start.join(', ')}) and aim at y = ${best.targetY}.`);
  if (bestGoalie) {
    const { stance, plan } = bestGoalie;
    lines.push(
      `Best goalie: stand ${stance.depth} m out and ${stance.offset} m aside, and ${planWords(plan)}.`,
    );
  }
  return lines;
}
