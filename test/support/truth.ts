import { MatchTracker } from '../../src/match/match-tracker.ts';
import { STATE } from '../../src/logs/log-record.ts';
import { readLog } from '../../src/logs/read-log.ts';

/** The touches found in a log, scored against its fault bits. Shoot-outs are left out. */
export async function scoreTouches(path: string) {
  const real = new Set<string>();
  const found = [];
  const tackleAges = new Array(22).fill(0);
  let [shootOut, cycle] = [false, 0];
  const tracker = new MatchTracker({
    onTouch: ({ cycle, side, unum, kind }) => found.push(`${cycle} ${side}${unum} ${kind}`),
  });
  let fouled = [];
  const onTruth = ({ players }) => {
    const wereFouled = fouled;
    fouled = players.filter(({ state }) => state & STATE.fouled).map(({ side, unum }) => side + unum);
    const victim = fouled.find((player) => !wereFouled.includes(player));
    players.forEach(({ side, unum, state }, slot) => {
      const tackleBits = state & (STATE.tackle | STATE.tackleFault);
      tackleAges[slot] = tackleBits ? (tackleAges[slot] % 10) + 1 : 0;
      if (shootOut) return;
      if ((state & (STATE.kick | STATE.kickFault)) === STATE.kick) real.add(`${cycle} ${side}${unum} kick`);
      if (tackleAges[slot] === 1 && tackleBits === STATE.tackle) real.add(`${cycle} ${side}${unum} tackle`);
      // A deliberate foul keeps its bit for one frame, so a bit in the next is a new tackle.
      if (tackleAges[slot] === 1 && tackleBits === STATE.tackle && victim && victim[0] !== side)
        tackleAges[slot] = 0;
    });
  };
  await readLog(
    path,
    (observation) => {
      shootOut ||= observation.kind === 'referee' && observation.call.startsWith('penalty_setup');
      if (observation.kind === 'frame') cycle = observation.frame.time;
      tracker.observe(observation);
    },
    { onTruth },
  );
  tracker.finish();
  const missed = [...real].filter((touch) => !found.includes(touch));
  return {
    real: real.size,
    found: found.length,
    missed,
    invented: found.filter((touch) => !real.has(touch)),
  };
}
