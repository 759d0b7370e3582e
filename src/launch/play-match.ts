import { SIDES, type Side } from '../soccer/side.ts';
import { TouchlineError } from '../support/errors.ts';
import { Fixture, type FixturePlan } from './fixture.ts';
import type { ServerAddress } from './ports.ts';
import type { ServerReport } from './server-report.ts';

export interface MatchPlan extends FixturePlan {
  commands: Record<Side, string>;
  /** Runs beside the match from when a team's first player is in, as its coach does. If it fails, so does the match. */
  beside?: (
    side: Side,
    team: string,
    server: ServerAddress,
    signal: AbortSignal,
  ) => Promise<unknown> | undefined;
}

export type MatchReport = Pick<
  ServerReport,
  'players' | 'departed' | 'missedCycles' | 'penalties' | 'winner'
> & {
  names: Record<Side, string>;
  goals: Record<Side, number>;
};

/** The waits are in cycles, of 50 ms before kick-off in synch mode and otherwise of 100 ms. */
const AUTOMATIC = { auto_mode: true, connect_wait: 2400, game_over_wait: 10 };

/** Plays one match on a server of its own. However it ends, every process that it started has ended too. */
export async function playMatch(plan: MatchPlan): Promise<MatchReport> {
  const fixture = await Fixture.start({ ...plan, settings: { ...AUTOMATIC, ...plan.settings } });
  try {
    for (const side of SIDES) {
      const command = plan.commands[side];
      const name = await fixture.field(command, `"${command}"`);
      const job = plan.beside?.(side, name, fixture.address, fixture.signal);
      if (job) fixture.alongside(job);
    }
    await fixture.during(Promise.resolve(fixture.server?.ended));
    fixture.signal.throwIfAborted();
    fixture.checkTeams();
    const { teams, goals, penalties, winner, players, departed, missedCycles } = fixture.report;
    if (!goals) throw new TouchlineError('server', 'the server printed no result');
    return { names: { l: teams[0], r: teams[1] }, goals, penalties, winner, players, departed, missedCycles };
  } finally {
    await fixture.close();
  }
}
