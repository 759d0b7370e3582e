import { Fixture, type FixturePlan } from '../../../launch/fixture.ts';
import type { ServerSettings } from '../../../launch/server.ts';
import { type ShootoutKick, ShootoutTracker } from '../../../match/shootout-kicks.ts';
import { TrainerClient } from '../../../net/trainer-client.ts';
import type { Endpoint } from '../../../net/udp-link.ts';
import type { Frame } from '../../../soccer/observation.ts';
import { type Side, SIDES } from '../../../soccer/side.ts';
import { TouchlineError } from '../../../support/errors.ts';
import { TEAM_SIZE } from './kicking-order.ts';

/** What to call a team in messages, and its shell command, or a function that plays it until `signal` aborts. */
export type ShootoutTeam = { label: string } & (
  { command: string } | { field: (server: Endpoint, signal: AbortSignal) => Promise<void> }
);

export interface ShootoutPlan extends Pick<FixturePlan, 'program' | 'logDir' | 'signal'> {
  teams: Record<Side, ShootoutTeam>;
  /** Kicks for each team. */
  rounds: number;
  logName?: string;
  /** `name` is the kicking team's. */
  onKick: (kick: ShootoutKick, name: string) => void;
  onFrame?: (frame: Frame, names: Partial<Record<Side, string>>) => void;
}

/** One turn for every player. Stamina capacity never refills, and a busy goalie's is gone after about twenty. */
export const ROUNDS_A_SERVER = 11;

// Before kick-off a cycle takes 50 ms.
const JOINING_CYCLES = 1200;
/** A team with a goalie and fewer than eleven is taken as it is, once nobody has joined for this long. */
const SHORT_TEAM_CYCLES = 300;
/** Time for the last players to get ready. With no halves the server refuses changes of type, so all are type 0. */
const LINE_UP_CYCLES = 20;

function settingsFor({ rounds, logName = 'shootout' }: ShootoutPlan): ServerSettings {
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

/** Plays one shoot-out on a server of its own. The trainer only watches and kicks off. No process is left. */
export async function playShootout(plan: ShootoutPlan): Promise<void> {
  const { teams, rounds, onKick } = plan;
  const fixture = await Fixture.start({ ...plan, settings: settingsFor(plan) });
  const { host, trainerPort: port } = fixture.address;
  const trainer = fixture.adopt(new TrainerClient({ host, port }));
  const squadSize: Record<Side, number> = { l: 0, r: 0 };

  /** A kick against a team that has lost a player must not count. */
  const until: TrainerClient['until'] = (isDone) =>
    fixture.during(
      trainer.until((message) => {
        if (message.kind !== 'frame') return isDone(message);
        const short = SIDES.find((side) => playersOf(message.frame, side).length < squadSize[side]);
        if (!short) return isDone(message);
        throw new TouchlineError(
          'server',
          `${teams[short].label} lost a player in cycle ${message.frame.time}`,
        );
      }),
    );

  async function admit(side: Side): Promise<void> {
    const team = teams[side];
    const { label } = team;
    if ('command' in team) await fixture.field(team.command, label);
    else fixture.alongside(team.field(fixture.address, fixture.signal));
    let quiet = 0;
    await until((message) => {
      if (message.kind !== 'frame') return false;
      const players = playersOf(message.frame, side);
      quiet = players.length === squadSize[side] ? quiet + 1 : 0;
      squadSize[side] = players.length;
      const ready = players.length > 1 && players.some(({ goalie }) => goalie);
      if (ready) return players.length === TEAM_SIZE || quiet >= SHORT_TEAM_CYCLES;
      if (quiet < JOINING_CYCLES) return false;
      throw new TouchlineError('server', `${label} brought no goalie and kicker within a minute`);
    });
  }

  try {
    await trainer.open(fixture.signal);
    for (const side of SIDES) await admit(side);
    let waited = 0;
    await until(({ kind }) => kind === 'frame' && ++waited >= LINE_UP_CYCLES);
    trainer.send('(start)');
    const tracker = new ShootoutTracker();
    let taken = 0;
    await until((message) => {
      if (message.kind === 'frame') plan.onFrame?.(message.frame, trainer.reader.names);
      const kick = (message.kind === 'frame' || message.kind === 'referee') && tracker.observe(message);
      if (!kick) return false;
      onKick(kick, trainer.reader.names[kick.taker] ?? '');
      return ++taken === 2 * rounds;
    });
  } finally {
    await fixture.close();
  }
}
