import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { SIDES, type Side } from '../soccer/side.ts';
import { TouchlineError } from '../support/errors.ts';
import type { ServerAddress } from './ports.ts';
import type { ProcessGroup } from './process-group.ts';
import { ServerReport } from './server-report.ts';
import { startServer, type RunningServer, type ServerOptions } from './server.ts';
import { startTeam } from './team.ts';

export interface MatchPlan extends Omit<ServerOptions, 'onOutput'> {
  commands: Record<Side, string>;
  /** Runs beside the match from when a team's first player is in, as its coach does. If it fails, so does the match. */
  beside?: (
    side: Side,
    team: string,
    server: ServerAddress,
    signal: AbortSignal,
  ) => Promise<unknown> | undefined;
}

export type MatchReport = Pick<ServerReport, 'players' | 'departed' | 'missedCycles' | 'penalties'> & {
  names: Record<Side, string>;
  goals: Record<Side, number>;
};

const CONNECT_SECONDS = 60;

/** A script may hand its players to a process outside its group, so one that has exited still gets this long. */
const AFTER_EXIT_MS = 3000;

/** The waits are in cycles, of 50 ms before kick-off in synch mode and otherwise of 100 ms. */
const AUTOMATIC = { auto_mode: true, connect_wait: 2400, game_over_wait: 10 };

async function firstPlayer(report: ServerReport, team: ProcessGroup, signal: AbortSignal): Promise<string> {
  const hint = report.teams.length > 0 ? `; is it also named ${report.teams[0]}?` : '';
  const exited = team.ended.then(async ({ how, message }) => {
    if (how === 'finished') await sleep(AFTER_EXIT_MS, undefined, { signal });
    return how === 'finished' ? `no player connected${hint}: ${message}` : message;
  });
  const late = sleep(CONNECT_SECONDS * 1000, `no player connected in ${CONNECT_SECONDS} s${hint}`, {
    signal,
  });
  const outcome = await Promise.race([once(report, 'team', { signal }), exited, late]);
  if (typeof outcome === 'string') throw new TouchlineError('server', outcome);
  return outcome[0] as string;
}

class Match {
  private readonly report = new ServerReport();
  private readonly groups: ProcessGroup[] = [];
  private readonly sideJobs: Promise<unknown>[] = [];
  /** Aborted, with the cause, by whatever ends the match first. */
  private readonly control = new AbortController();

  constructor(private readonly plan: MatchPlan) {}

  async play(): Promise<MatchReport> {
    const { plan, report, control } = this;
    const interrupt = (): void => control.abort(plan.signal?.reason);
    plan.signal?.throwIfAborted();
    plan.signal?.addEventListener('abort', interrupt);
    try {
      const server = await startServer({
        ...plan,
        settings: { ...AUTOMATIC, ...plan.settings },
        signal: control.signal,
        onOutput: (text, stream) => report.read(text, stream),
      });
      this.groups.push(server.process);
      void server.process.ended.then(({ message }) => this.failUnlessOver(message));
      for (const side of SIDES) await this.field(side, server);
      await server.process.ended;
      control.signal.throwIfAborted();
      return this.result();
    } catch (error) {
      throw control.signal.aborted ? control.signal.reason : error;
    } finally {
      plan.signal?.removeEventListener('abort', interrupt);
      control.abort();
      await Promise.allSettled([...this.groups.map((group) => group.stop()), ...this.sideJobs]);
    }
  }

  private async field(side: Side, server: RunningServer): Promise<void> {
    const { signal } = this.control;
    const command = this.plan.commands[side];
    const team = startTeam(command, server, { label: `"${command}"`, signal });
    this.groups.push(team);
    const name = await firstPlayer(this.report, team, signal);
    void team.ended.then(async ({ how, message }) => {
      // The server's word that the match is over, or that the players have gone, may still be on its way.
      await sleep(AFTER_EXIT_MS, undefined, { ref: false });
      if (how === 'failed' || this.deserted(side)) this.failUnlessOver(message);
    });
    const job = this.plan.beside?.(side, name, server, signal);
    if (job) this.sideJobs.push(job.catch((error: unknown) => this.control.abort(error)));
  }

  private deserted(side: Side): boolean {
    return this.report.departed[side] >= this.report.players[side];
  }

  private failUnlessOver(message: string): void {
    if (!this.report.over) this.control.abort(new TouchlineError('server', message));
  }

  private result(): MatchReport {
    const { teams, goals, penalties, players, departed, missedCycles } = this.report;
    const names = { l: teams[0], r: teams[1] };
    const gone = SIDES.find((side) => this.deserted(side));
    if (gone) throw new TouchlineError('server', `every player of ${names[gone]} left before the end`);
    if (!goals) throw new TouchlineError('server', 'the server printed no result');
    return { names, goals, penalties, players, departed, missedCycles };
  }
}

/** Plays one match on a server of its own. However it ends, every process that it started has ended too. */
export function playMatch(plan: MatchPlan): Promise<MatchReport> {
  return new Match(plan).play();
}
