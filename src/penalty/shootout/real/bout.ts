import type { Frame } from '../../../soccer/observation.ts';
import { type Side, SIDES } from '../../../soccer/side.ts';
import type { ProcessGroup } from '../../../launch/process-group.ts';
import { type RunningServer, type ServerSettings, startServer } from '../../../launch/server.ts';
import { startTeam } from '../../../launch/team.ts';
import { messageOf, TouchlineError } from '../../../support/errors.ts';
import { type ShootoutKick, ShootoutRecorder } from '../../../match/shootout-kicks.ts';
import { Spectator } from './spectator.ts';

export interface Entrant {
  /** Names the team in messages. */
  label: string;
  /** A shell command with `{port}` in it. */
  command: string;
}

export interface BoutOptions {
  teams: Record<Side, Entrant>;
  /** Kicks for each team. */
  rounds: number;
  logDir: string;
  logName: string;
  rcssserver?: string;
  signal: AbortSignal;
  onKick: (kick: ShootoutKick, names: Partial<Record<Side, string>>) => void;
}

// Before kick-off a cycle takes 50 ms.
const JOINING_CYCLES = 1200;
/** A team with a goalie and fewer than eleven is taken as it is, once nobody has joined for this long. */
const SHORT_TEAM_CYCLES = 300;
/** Time for the teams' coaches to hand out player types. */
const LINE_UP_CYCLES = 40;

function settingsFor({ rounds, logName }: BoutOptions): ServerSettings {
  return {
    synch_mode: true,
    // Polling for the players every microsecond would take a core away from them.
    synch_micro_sleep: 150,
    coach_w_referee: true,
    nr_normal_halfs: 0,
    nr_extra_halfs: 0,
    // So many that no lead ends it early, which would bias the rates.
    pen_nr_kicks: 2 * rounds + 1,
    game_log_fixed: true,
    game_log_fixed_name: logName,
    game_log_compression: 1,
    text_log_fixed: true,
    text_log_fixed_name: logName,
    text_log_compression: 1,
  };
}

const playersOf = (frame: Frame, side: Side) => frame.players.filter((player) => player.side === side);

/** One shoot-out, from the start of its server to the end of the last process. */
class Bout {
  private readonly groups: ProcessGroup[];
  private readonly squadSize: Record<Side, number> = { l: 0, r: 0 };

  constructor(
    private readonly server: RunningServer,
    private readonly spectator: Spectator,
    private readonly options: BoutOptions,
  ) {
    this.groups = [server.process];
  }

  async play(): Promise<void> {
    // The first team to join becomes the left one.
    for (const side of SIDES) await this.admit(side);
    let waited = 0;
    await this.whileAllLive(this.spectator.untilFrame(() => ++waited >= LINE_UP_CYCLES));
    this.spectator.kickOff();
    await this.whileAllLive(this.watchKicks());
  }

  async stop(): Promise<void> {
    await Promise.all([this.spectator.close(), ...this.groups.map((group) => group.stop())]);
  }

  private whileAllLive(work: Promise<void>): Promise<void> {
    return this.groups.reduce((guarded, group) => group.during(guarded), work);
  }

  private async admit(side: Side): Promise<void> {
    const { teams, signal } = this.options;
    const { command, label } = teams[side];
    this.groups.push(startTeam(command, this.server, { label, signal }));
    let quiet = 0;
    const joined = this.spectator.untilFrame((frame) => {
      const players = playersOf(frame, side);
      quiet = players.length === this.squadSize[side] ? quiet + 1 : 0;
      this.squadSize[side] = players.length;
      const ready = players.length > 1 && players.some(({ goalie }) => goalie);
      if (ready) return players.length === 11 || quiet >= SHORT_TEAM_CYCLES;
      if (quiet < JOINING_CYCLES) return false;
      throw new TouchlineError('server', `${label} brought no goalie and kicker within a minute`);
    });
    await this.whileAllLive(joined).catch((error: unknown) => {
      // The shell gives 126 and 127 for a command that never ran.
      const neverRan = /status 12[67]\b/.test(messageOf(error));
      if (side === 'l' || this.squadSize.r > 0 || signal.aborted || neverRan) throw error;
      const hint = 'a team is also refused if it has the same name as the other';
      throw new TouchlineError('server', `${messageOf(error)} (${hint})`, { cause: error });
    });
  }

  private watchKicks(): Promise<void> {
    const { rounds, teams, onKick } = this.options;
    const recorder = new ShootoutRecorder();
    let taken = 0;
    return this.spectator.until((observation) => {
      if (observation.kind === 'frame') {
        const { frame } = observation;
        const short = SIDES.find((side) => playersOf(frame, side).length < this.squadSize[side]);
        if (short)
          throw new TouchlineError('server', `${teams[short].label} lost a player in cycle ${frame.time}`);
      }
      const kick = recorder.observe(observation);
      if (!kick) return false;
      onKick(kick, this.spectator.reader.names);
      return ++taken === 2 * rounds;
    });
  }
}

/** Plays one shoot-out on a server of its own. However it ends, no process is left. */
export async function playBout(options: BoutOptions): Promise<void> {
  const { rcssserver: program, logDir, signal } = options;
  const server = await startServer({ program, logDir, signal, settings: settingsFor(options) });
  let bout: Bout | undefined;
  try {
    bout = new Bout(server, await Spectator.attach(server), options);
    await bout.play();
  } finally {
    await (bout ?? server.process).stop();
  }
}
