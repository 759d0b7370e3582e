import { availableParallelism } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { range } from 'd3-array';
import { readPlaybook, type Playbook } from '../coach/playbook/playbook.ts';
import { coachSettings, type CoachSettings } from '../coach/settings.ts';
import { findServer } from '../launch/find-server.ts';
import { playSeries } from '../launch/series.ts';
import type { ServerSettings } from '../launch/server.ts';
import { checkTeamCommand } from '../launch/team.ts';
import { fileError } from '../support/errors.ts';
import { packageFile } from '../support/package-files.ts';
import { withFolderLock } from '../training/folder-lock.ts';
import { Ledger } from './ledger.ts';
import { playbookIfAny, savePlaybook } from './playbook-file.ts';
import { playTrial, type PlayOptions } from './play-trials.ts';
import { nextMatches } from './search.ts';
import { termsOf, TrialFolder, trialId, type Trial, type TrialResult } from './trials.ts';

export interface StudyOptions {
  /** The shell command that starts our team without its coach. */
  team: string;
  /** Each opponent's command, by the name of its profile. */
  opponents: Record<string, string>;
  /** The folder for results, logs and the learned playbook.json. Its earlier results count too. */
  out: string;
  /** The tactics to try. The default is the folder's own playbook, or else the package's config/playbook.json. */
  playbook?: Playbook;
  settings?: ServerSettings;
  coach?: CoachSettings;
  /** Picks the player types. */
  seed?: number;
  signal?: AbortSignal;
  onNote?: (text: string) => void;
}

export interface LearnOptions extends StudyOptions, PlayOptions {
  /** The budget: it ends with whichever is spent first. */
  matches?: number;
  hours?: number;
}

/** Matches that were played under other settings cannot be pooled. */
function checkSameSettings(results: readonly TrialResult[], options: StudyOptions): void {
  const now = { server: options.settings ?? {}, coach: options.coach ?? coachSettings() };
  for (const whose of ['server', 'coach'] as const) {
    const other = results.find((result) => !isDeepStrictEqual(result[whose], now[whose]));
    if (other)
      throw fileError(
        options.out,
        `its matches had other ${whose} settings, ${JSON.stringify(other[whose])}; give those, or another folder`,
      );
  }
}

/** One folder's search for tactics. */
class Study {
  readonly folder: TrialFolder;
  private readonly ledger: Ledger;
  /** The trials that are played, or being played. */
  private readonly taken: Set<string>;
  private readonly pending = new Set<Trial>();

  constructor(private readonly options: StudyOptions) {
    const { team, opponents, out, onNote } = options;
    this.folder = new TrialFolder(out);
    const { playbookFile } = this.folder;
    const earlier = playbookIfAny(playbookFile);
    const results = this.folder.results();
    checkSameSettings(results, options);
    const note = (played: string | undefined, now: string) =>
      played &&
      onNote?.(
        `the results of "${played}" in ${out} count as ${now}; if it plays differently, use another folder`,
      );
    note(results.find((result) => result.team !== team)?.team, "our team's");
    for (const [name, command] of Object.entries(opponents))
      note(
        results.find(({ opponent, against }) => opponent === name && against !== command)?.against,
        `${name}'s`,
      );
    const source = options.playbook ?? earlier ?? readPlaybook(packageFile('config/playbook.json'));
    this.ledger = new Ledger(source, Object.keys(opponents), results);
    const repeats = Object.keys(source.tactics).filter(
      (name) => !this.ledger.candidates.some((each) => each.name === name),
    );
    if (repeats.length > 0)
      onNote?.(
        `not played, since an earlier tactic has the same settings and message: ${repeats.join(', ')}`,
      );
    this.taken = new Set(results.map(trialId));
    const held = earlier?.evidence?.records.reduce((sum, { scores }) => sum + scores.length, 0) ?? 0;
    if (held > results.length)
      throw fileError(
        playbookFile,
        `rests on ${held} matches, and its folder has the results of only ${results.length}; it is left as it is`,
      );
  }

  next(count: number): Trial[] {
    const { ledger, taken, pending } = this;
    const { team, opponents, settings: server = {}, coach = coachSettings(), seed = 1 } = this.options;
    const cells = nextMatches(ledger.belief(), count, {
      opponents: range(Object.keys(opponents).length),
      tactics: ledger.offered,
      pending: [...pending].map((trial) => ledger.cellOf(trial)),
    });
    return cells.map((cell) => {
      const opponent = ledger.opponents[cell.opponent];
      const pairing = { opponent, ...ledger.candidates[cell.tactic] };
      let round = 1;
      while (taken.has(trialId({ ...pairing, round }))) round++;
      const trial = {
        ...pairing,
        ...termsOf(opponent, round, seed),
        team,
        against: opponents[opponent],
        server,
        coach,
      };
      taken.add(trialId(trial));
      pending.add(trial);
      return trial;
    });
  }

  async playNext(play: (trial: Trial) => Promise<TrialResult>): Promise<TrialResult> {
    const [trial] = this.next(1);
    const result = await play(trial).finally(() => this.pending.delete(trial));
    this.ledger.add(result);
    return result;
  }

  save(): Playbook {
    const playbook = this.ledger.playbook();
    savePlaybook(this.folder.playbookFile, playbook, this.options.onNote);
    return playbook;
  }
}

function inStudy<T>(options: StudyOptions, work: (study: Study) => T | Promise<T>): Promise<T> {
  [options.team, ...Object.values(options.opponents)].forEach(checkTeamCommand);
  return withFolderLock(options.out, options, async () => work(new Study(options)));
}

/** Brings the folder's playbook up to date, and writes a file for each match of the next round. Returns their paths. */
export function planRound(options: StudyOptions, matches: number): Promise<string[]> {
  return inStudy(options, (study) => {
    study.save();
    return study.next(matches).map((trial) => study.folder.plan(trial));
  });
}

/** Plays matches to find the best tactic against each opponent. An unfinished budget is resumed. */
export function learnPlaybook(options: LearnOptions): Promise<Playbook> {
  const { team, opponents, settings, hours = Infinity, jobs = availableParallelism() } = options;
  const { matches = hours === Infinity ? 0 : Infinity } = options;
  return inStudy(options, async (study) => {
    if (matches === 0) return study.save();
    findServer(options.rcssserver);
    let [seconds, playbook] = [0, undefined as Playbook | undefined];
    await playSeries<TrialResult>({
      ...options,
      count: matches,
      enough: () => seconds >= 3600 * hours * jobs,
      identity: [team, opponents, settings, matches, hours],
      play: (_, logDir, signal) =>
        study.playNext((trial) => playTrial(trial, study.folder, options, logDir, signal)),
      onResult: (result, _, earlier) => {
        seconds += result.seconds;
        if (!earlier) playbook = study.save();
        options.onResult?.(result);
      },
    });
    return playbook ?? study.save();
  });
}
