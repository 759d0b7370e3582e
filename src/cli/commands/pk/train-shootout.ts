import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Command } from 'commander';
import { POLICY_FILE } from '../../../training/run-folder.ts';
import {
  CHECKPOINT_FILE,
  makeCheckpoint,
  readCheckpoint,
} from '../../../penalty/shootout/learning/checkpoint.ts';
import { readShootoutSettings, type ShootoutSettings } from '../../../penalty/shootout/learning/settings.ts';
import { type Round, trainShootout } from '../../../penalty/shootout/learning/training.ts';
import { formatRate } from '../../../penalty/shootout/tally.ts';
import { ROLES } from '../../../soccer/shootout-rules.ts';
import { TouchlineError } from '../../../support/errors.ts';
import { saveText } from '../../../support/save-text.ts';
import { plain, print, printJson, printNote } from '../../output.ts';
import { refuseOptionsBeyond } from '../../shootout-options.ts';
import { formatTable } from '../../table.ts';
import type { TrainFlags } from './train-plan.ts';
import { watching } from './watching.ts';

const duelsIn = (rounds: Round[]) => rounds.reduce((sum, { duels }) => sum + duels, 0);

function settingsOf({ preset, episodes, epsilon: [epsilon, ...more] = [] }: TrainFlags): ShootoutSettings {
  if (more.length > 0) throw new TouchlineError('usage', 'the shoot-out takes one --epsilon');
  const settings = readShootoutSettings(preset === 'shootout' ? undefined : preset);
  if (epsilon !== undefined)
    for (const role of ROLES) settings[role].epsilon = { first: epsilon, last: epsilon };
  return { ...settings, episodes: episodes ?? settings.episodes };
}

/** The rounds that the folder already holds. Another run's files are never replaced unasked. */
function earlierRounds({ out, seed, restart }: TrainFlags, settings: ShootoutSettings): Round[] {
  if (restart || ![CHECKPOINT_FILE, POLICY_FILE].some((file) => existsSync(join(out, file)))) return [];
  const path = join(out, CHECKPOINT_FILE);
  const earlier = existsSync(path) ? readCheckpoint(path) : undefined;
  if (earlier?.seed === seed && isDeepStrictEqual(earlier.settings, settings)) return earlier.rounds;
  throw new TouchlineError(
    'usage',
    `${out}: holds a run with other settings; name another folder, or add --restart`,
  );
}

export async function trainShootoutCommand(flags: TrainFlags, command: Command): Promise<void> {
  refuseOptionsBeyond(command, ['out', 'preset', 'episodes', 'epsilon', 'seed', 'jobs', 'restart', 'json']);
  const { out, seed, jobs } = flags;
  const settings = settingsOf(flags);
  let rounds = earlierRounds(flags, settings);
  const save = () =>
    saveText(join(out, CHECKPOINT_FILE), JSON.stringify(makeCheckpoint({ seed, settings, rounds })));
  // A folder that cannot be written should fail now, not after the first round.
  save();
  const left = settings.episodes - duelsIn(rounds);
  if (rounds.length > 0) printNote(`resuming after ${duelsIn(rounds)} episodes`);

  const started = performance.now();
  const policy = await watching(left, ({ signal, onProgress }) => {
    onProgress?.(0);
    const onRound = (all: Round[]) => {
      rounds = all;
      save();
      onProgress?.(duelsIn(all.slice(-1)));
    };
    return trainShootout({ settings, seed, jobs, finished: rounds, signal, onRound });
  });
  const episodesPerSecond = (1000 * left) / (performance.now() - started);
  const path = join(out, POLICY_FILE);
  saveText(path, `${JSON.stringify(policy)}\n`);

  const ends = [rounds[0], rounds[rounds.length - 1]];
  if (flags.json) {
    const [firstRound, lastRound] = ends.map(({ kicker, goalie, duels }) => ({
      kicker: kicker.won / duels,
      goalie: goalie.won / duels,
    }));
    return printJson({ episodes: settings.episodes, firstRound, lastRound, episodesPerSecond, policy: path });
  }
  const rows = ROLES.map((role) => [role, ...ends.map((round) => formatRate(round[role].won, round.duels))]);
  print(formatTable(['duels won while learning', 'first round', 'last round'], rows));
  print(`${Math.round(episodesPerSecond)} episodes a second for each role; the policy is in ${plain(path)}`);
}
