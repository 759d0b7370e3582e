// What needs the real server and a real team: the coach's processor time, a series, and packing.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { dirname, join } from 'node:path';
import { sum } from 'd3-array';
import { findServer } from '../../src/launch/find-server.ts';
import { messageOf } from '../../src/support/errors.ts';
import type { Bench, Timing } from './harness.ts';
import { SAMPLE_PROFILES } from './scouting-inputs.ts';

const NORMAL_TIME = ['--set', 'nr_extra_halfs=0', '--set', 'penalty_shoot_outs=off'];

/** The shell outlives the signal that ends a team, and then writes down its children's processor time. */
const timed = (command: string, record: string) => `(trap : TERM; ${command}; times > ${record})`;

function timeIn(record: string): Timing {
  const [, children] = readFileSync(record, 'utf8').split('\n');
  const parts = children.matchAll(/(\d+)m([\d.]+)s/g);
  return { ms: sum(parts, ([, minutes, seconds]) => 1000 * (60 * Number(minutes) + Number(seconds))) };
}

/** Both coaches sit in one match, where each wakes once a cycle among 22 busy players. */
function coaches(bench: Bench, heliosBase: string): void {
  const [ours, theirs] = ['ours.times', 'theirs.times'].map((name) => join(bench.folder, name));
  const team = (name: string, coach: string, record: string) =>
    `${heliosBase} -C -t ${name} -p {port}; ${timed(`${coach} -t ${name} -h {host} -p {coachPort}`, record)}`;
  const coach = `${process.execPath} dist/touchline.js coach --profiles ${SAMPLE_PROFILES} --playbook samples/playbook.json`;
  const sampleCoach = join(dirname(heliosBase), 'sample_coach');
  const teams = ['--team', team('Ours', coach, ours), '--against', team('Theirs', sampleCoach, theirs)];
  // As before any match but a team's first, the fit is in the cache.
  bench.command(['demo'], 1);
  bench.command(['match', '--no-coach', ...teams, ...NORMAL_TIME, '--out', bench.folder], 1);
  const peer = { name: "helios-base's coach (no scouting)", ...timeIn(theirs) };
  bench.report({ job: "`coach`'s processor time", input: 'a real match', ours: timeIn(ours), peer });
}

const idleMs = () => sum(cpus(), ({ times }) => times.idle) / cpus().length;

/** A series of 20 cycles is all start and finish, and so shows what a whole one spends outside play. */
function series(bench: Bench, heliosBase: string): void {
  const count = availableParallelism();
  const teams = ['--team', `${heliosBase} -C -p {port}`, '--against', `${heliosBase} -t Other -p {port}`];
  for (const cycles of [20, 600, 6000]) {
    const options = [
      '--profiles',
      SAMPLE_PROFILES,
      '--out',
      bench.folder,
      '--set',
      `half_time=${cycles / 20}`,
    ];
    const idleBefore = idleMs();
    const ours = bench.command(['match', '-n', `${count}`, ...teams, ...NORMAL_TIME, ...options], 1);
    const peer = { name: "of which a core's idle time", ms: idleMs() - idleBefore };
    bench.report({ job: '`match`', input: `${count} of ${cycles.toLocaleString('en')} cycles`, ours, peer });
  }
}

function packing(bench: Bench, heliosBase: string): void {
  const [team, out] = ['team', 'packed'].map((name) => join(bench.folder, name));
  cpSync(dirname(heliosBase), team, { recursive: true });
  for (const megabytes of [0, 30, 300]) {
    writeFileSync(join(team, 'data'), Buffer.alloc(megabytes * 2 ** 20, 1));
    const args = ['pack', team, '--out', out, '--profiles', SAMPLE_PROFILES, '--relay', '--seconds', '0'];
    const ours = bench.command(args, 1, () => rmSync(out, { recursive: true, force: true }));
    bench.report({ job: '`pack`, with its check', input: `helios-base and ${megabytes} MB of data`, ours });
  }
}

export default function run(bench: Bench): void {
  const heliosBase = process.env.HELIOS_BASE;
  if (!heliosBase) return bench.skip('all, since HELIOS_BASE is not set');
  try {
    findServer();
  } catch (error) {
    return bench.skip(`all: ${messageOf(error)}`);
  }
  for (const cases of [packing, coaches, series]) cases(bench, heliosBase);
}
