import { basename, join } from 'node:path';
import { TouchlineError } from '../../../support/errors.ts';
import type { TrainRequest } from '../../../training/task.ts';
import { readPolicy, type Policy } from '../learning/policy.ts';
import { loadSettings, type Settings } from '../learning/settings.ts';
import { arenaFor, type ArenaRequest } from './arena.ts';
import type { TrainOptions } from './train.ts';

export interface SpotTrainRequest extends TrainRequest, ArenaRequest {
  epsilonHalfLife?: number;
  initialValue?: number;
  tables?: 'shared' | 'own';
  ball?: [number, number];
  against?: string;
  seeds: number;
}

function opposingPolicy(path: string): Policy {
  try {
    return readPolicy(path);
  } catch (cause) {
    if (!(cause instanceof TouchlineError)) throw cause;
    const message = `${cause.message}; to train against a team or its logs, add --preset shootout`;
    throw new TouchlineError(cause.kind, message, { cause });
  }
}

/** The preset with the request's changes, and a label that names them. */
function adjusted(
  preset: Settings,
  request: SpotTrainRequest,
  epsilon: number | undefined,
): { settings: Settings; label: string } {
  const { epsilonHalfLife, initialValue, tables, ball, against, fullstate, external } = request;
  const settings = structuredClone(preset);
  const learners = [settings.kicker, settings.goalie].flatMap((part) => part?.learner ?? []);
  for (const learner of learners) {
    learner.epsilon = epsilon ?? learner.epsilon;
    learner.epsilonHalfLife = epsilonHalfLife ?? learner.epsilonHalfLife;
    learner.initialValue = initialValue ?? learner.initialValue;
    if (initialValue !== undefined && learner.rule !== 'greedy') {
      throw new TouchlineError('usage', '--initial-value needs a preset with the greedy rule, such as paper');
    }
  }
  settings.episodes = request.episodes ?? settings.episodes;
  if (settings.kicker && tables) settings.kicker.sharedTable = tables === 'shared';
  if (ball) settings.ball = { ...settings.ball, x: [ball[0], ball[0]], y: [ball[1], ball[1]] };

  const words = [
    basename(request.preset, '.json'),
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

/** A run for each ε and each seed. Several get a folder each. */
export function plannedRuns(request: SpotTrainRequest): TrainOptions[] {
  const { seeds, restart, epsilon: epsilons = [undefined] } = request;
  const arena = arenaFor(request);
  if (seeds * epsilons.length > 1 && (arena.server === 'attach' || request.external)) {
    throw new TouchlineError(
      'usage',
      'several runs need servers and players of their own: drop --server attach and --external',
    );
  }
  const preset = loadSettings(request.preset);
  const against = request.against === undefined ? undefined : opposingPolicy(request.against);
  return epsilons.flatMap((epsilon) =>
    Array.from({ length: seeds }, (_, index) => {
      const seed = request.seed + index;
      const out = join(
        request.out,
        epsilons.length > 1 ? `epsilon-${epsilon}` : '',
        seeds > 1 ? `seed-${seed}` : '',
      );
      return { ...arena, ...adjusted(preset, request, epsilon), out, seed, restart, against };
    }),
  );
}
