import { basename, join } from 'node:path';
import { readPolicy } from '../../../penalty/spot/learning/policy.ts';
import {
  loadSettings,
  type LearnerSettings,
  type Settings,
} from '../../../penalty/spot/learning/settings.ts';
import type { TrainOptions } from '../../../penalty/spot/runs/train.ts';
import { TouchlineError } from '../../../support/errors.ts';
import { venueOf, type VenueFlags } from './venue-options.ts';

export interface TrainFlags extends VenueFlags {
  out: string;
  preset: string;
  epsilon?: number[];
  epsilonHalfLife?: number;
  initialValue?: number;
  tables?: 'shared' | 'own';
  ball?: [number, number];
  against?: string;
  episodes?: number;
  seed: number;
  seeds: number;
  jobs?: number;
  restart?: boolean;
  json?: boolean;
}

/** The preset with the command line's changes, and a label that names them. */
function adjusted(
  preset: Settings,
  flags: TrainFlags,
  epsilon: number | undefined,
): { settings: Settings; label: string } {
  const { epsilonHalfLife, initialValue, tables, ball, against, fullstate, external } = flags;
  const settings = structuredClone(preset);
  const learners: LearnerSettings[] = [settings.kicker, settings.goalie].flatMap(
    (part) => part?.learner ?? [],
  );
  for (const learner of learners) {
    learner.epsilon = epsilon ?? learner.epsilon;
    learner.epsilonHalfLife = epsilonHalfLife ?? learner.epsilonHalfLife;
    learner.initialValue = initialValue ?? learner.initialValue;
    if (initialValue !== undefined && learner.rule !== 'greedy') {
      throw new TouchlineError('usage', '--initial-value needs a preset with the greedy rule, such as paper');
    }
  }
  settings.episodes = flags.episodes ?? settings.episodes;
  if (settings.kicker && tables) settings.kicker.sharedTable = tables === 'shared';
  if (ball) settings.ball = { ...settings.ball, x: [ball[0], ball[0]], y: [ball[1], ball[1]] };

  const words = [
    basename(flags.preset, '.json'),
    (epsilon !== undefined || learners[0].rule === 'greedy') && `ε = ${learners[0].epsilon}`,
    epsilonHalfLife !== undefined && `half-life ${epsilonHalfLife}`,
    initialValue !== undefined && `initial value ${initialValue}`,
    settings.kicker?.sharedTable !== preset.kicker?.sharedTable && `${tables} tables`,
    ball && `ball at ${ball.join(' ')}`,
    against && `against ${basename(against)}`,
    fullstate && 'fullstate',
    external && `external ${external}`,
  ];
  return { settings, label: words.filter(Boolean).join(', ').slice(0, 200) };
}

/** The runs that the flags ask for: a list for each ε, with a run for each seed. Several get a folder each. */
export function plannedRuns(flags: TrainFlags): TrainOptions[][] {
  const { seeds, restart, epsilon: epsilons = [undefined] } = flags;
  const venue = venueOf(flags);
  if (seeds * epsilons.length > 1 && (venue.server === 'attach' || flags.external)) {
    throw new TouchlineError(
      'usage',
      'several runs need servers and players of their own: drop --server attach and --external',
    );
  }
  const preset = loadSettings(flags.preset);
  const against = flags.against === undefined ? undefined : readPolicy(flags.against);
  return epsilons.map((epsilon) =>
    Array.from({ length: seeds }, (_, index) => {
      const seed = flags.seed + index;
      const out = join(
        flags.out,
        epsilons.length > 1 ? `epsilon-${epsilon}` : '',
        seeds > 1 ? `seed-${seed}` : '',
      );
      return { ...venue, ...adjusted(preset, flags, epsilon), out, seed, restart, against };
    }),
  );
}
