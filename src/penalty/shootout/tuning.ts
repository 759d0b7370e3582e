// Training against a real team: record its duels, fit simulated players to them, train on those, and repeat.
import type { Role } from '../../soccer/shootout-rules.ts';
import { withWorkers } from '../../support/parallel.ts';
import type { Listeners, Results, TrainRequest } from '../../training/task.ts';
import { type Fit, type FitRequest, type Tally, tallyOf } from './fitting/fit-team.ts';
import { policyOf, type Round, type ShootoutRun, type Tuning } from './learning/shootout-run.ts';
import { roundsOf, trainShootout } from './learning/training.ts';
import type { ShootoutPolicy } from './policy.ts';
import { formatRate } from './tally.ts';

export interface ShootoutTrainRequest extends TrainRequest {
  /** The policy to go on from. */
  from?: string;
  /** A team's command, or its logs. */
  against?: string;
  /** The team's name, where the logs leave a choice. */
  opponent?: string;
  /** For each team, in each recording. */
  kicks?: number;
  rcssserver?: string;
}

export type Recording = Pick<FitRequest, 'name' | 'duels' | 'playedByUs'>;

export interface Rival {
  /** Whether it can be played, or is known only from logs. */
  live: boolean;
  /** What must be the same for a run against it to go on. */
  identity: string[];
  /** Its duels: with `policy`, if it is live. */
  record(policy: ShootoutPolicy, kicks: number, listeners: Listeners): Promise<Recording>;
}

export interface TuningWork extends Listeners {
  run: ShootoutRun;
  save: (run: ShootoutRun) => void;
  jobs?: number;
  onRound: (rounds: Round[]) => void;
}

/** On a thread of its own, since it takes long enough to keep Ctrl-C waiting. */
async function fitOnWorker(request: FitRequest, signal?: AbortSignal): Promise<Fit> {
  let fit!: Fit;
  await withWorkers<FitRequest, Fit>(
    { name: 'fit-team' },
    1,
    async (run) => (fit = await run(request, { signal })),
  );
  return fit;
}

const rate = ({ won, duels }: Tally) => formatRate(won, duels);

/** Every stage is saved as it ends, and one that the run already has is not done again. */
export async function tuneAgainst(rival: Rival, tuning: Tuning, work: TuningWork): Promise<void> {
  const { run, save, jobs, signal, onNote, onRound } = work;
  const { settings, seed } = run;
  const { passes: wanted = 1, kicks = 0 } = settings.tuning ?? {};
  const count = roundsOf(settings);
  const passes = rival.live ? Math.min(wanted, count) : 1;
  const roundsBefore = (pass: number) => Math.floor((count * pass) / passes);
  const policyAt = (pass: number) => policyOf({ ...run, rounds: run.rounds.slice(0, roundsBefore(pass)) });
  const measure = ({ duels }: Recording) => ({
    kicker: tallyOf('kicker', duels.kicker),
    goalie: tallyOf('goalie', duels.goalie),
  });

  const recordings: Recording[] = [];
  async function recordUpTo(pass: number): Promise<Recording> {
    while (recordings.length <= pass)
      recordings.push(await rival.record(policyAt(recordings.length), kicks, work));
    return recordings[pass];
  }

  for (let pass = 0; pass < passes; pass++) {
    if (tuning.passes.length === pass) {
      const latest = await recordUpTo(pass);
      const all = (role: Role) => recordings.flatMap(({ duels }) => duels[role]);
      const duels = { kicker: all('kicker'), goalie: all('goalie') };
      onNote?.(`fitting ${latest.name} to ${duels.kicker.length + duels.goalie.length} duels`);
      const policies = recordings.map((_, each) => policyAt(each));
      const fit = await fitOnWorker({ ...latest, duels, policies, seed: seed + pass }, signal);
      tuning.passes.push({ real: measure(latest), fit });
      save(run);
    }
    const target = tuning.passes[pass].fit.team;
    const stopAfter = roundsBefore(pass + 1);
    const { from } = tuning;
    await trainShootout({
      settings,
      seed,
      jobs,
      signal,
      onRound,
      from,
      target,
      stopAfter,
      finished: run.rounds,
    });
  }
  if (!rival.live || tuning.result) return;
  tuning.result = measure(await rival.record(policyAt(passes), kicks, work));
  save(run);
}

/** The real rates of each recording, and how well each fit reproduces them. */
export function tuningResults({ passes, result }: Tuning): Pick<Results, 'head' | 'rows'> {
  const row = (what: string, { kicker, goalie }: Record<Role, Tally>) => [
    ...[what, `${kicker.duels} + ${goalie.duels}`],
    ...[rate(kicker), rate(goalie)],
  ];
  const rows = passes.flatMap(({ real, fit: { team, playedByUs, kicker, goalie } }, pass) => [
    row(`${pass + 1}: ${playedByUs ? 'we' : 'others'} against ${team.name}`, real),
    ...(pass > 0 ? [row('   all real duels so far', { kicker: kicker.real, goalie: goalie.real })] : []),
    row('   we against the fitted team', { kicker: kicker.simulated, goalie: goalie.simulated }),
  ]);
  if (result) rows.push(row('the trained policy, on new real duels', result));
  return { head: ['', 'duels', 'kicker scores', 'goalie saves'], rows };
}
