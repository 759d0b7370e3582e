import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Coach, runCoach } from '../../src/index.ts';
import { CoachMessageReader } from '../../src/protocol/coach-messages.ts';
import { Library } from '../../src/scouting/library.ts';
import { loadProfiles } from '../../src/store/profile-folder.ts';
import type { Bench, Timing } from './harness.ts';
import { wirePlayer } from './wire-player.ts';

const PROFILES = 'samples/profiles';
const TEAM = 'HELIOS_base';
const OPENING = { path: 'test/fixtures/opening.wire.gz', cycles: 500 };
const heliosBase = process.env.HELIOS_BASE;

/** The bundled opening, repeated with the clock running on. */
function matchOf(cycles: number): string[] {
  const lines = gunzipSync(readFileSync(OPENING.path)).toString().split('\n');
  const datagrams = lines.filter((line) => line.startsWith('< ')).map((line) => line.slice(2));
  const kickOff = datagrams.findIndex((text) => text.includes('referee kick_off'));
  const play = Array.from({ length: cycles / OPENING.cycles }, (_, turn) =>
    datagrams
      .slice(kickOff)
      .map((text) =>
        text.replace(/(?<=^\((see_global|hear) )\d+/, (time) => `${+time + turn * OPENING.cycles}`),
      ),
  );
  return [...datagrams.slice(0, kickOff), ...play.flat(), `(hear ${cycles} referee time_over)`];
}

/** From the first visual to the last, with the server's side played by this process. */
async function overUdp(datagrams: string[], coach: (port: number) => Promise<unknown>): Promise<Timing> {
  let ms = Infinity;
  for (let run = 0; run < (datagrams.length > 50_000 ? 1 : 3); run++) {
    const server = await wirePlayer(datagrams);
    const [played] = await Promise.all([server.played, coach(server.port)]);
    server.close();
    ms = Math.min(ms, played);
  }
  return { ms };
}

function program(path: string, args: string[]): (port: number) => Promise<unknown> {
  return (port) =>
    once(
      spawn(path, [...args, '-t', TEAM, '-h', '127.0.0.1', '-p', `${port}`], { stdio: 'ignore' }),
      'close',
    );
}

export default async function coach(bench: Bench): Promise<void> {
  const library = new Library(loadProfiles(PROFILES));
  const sampleCoach = join(dirname(heliosBase ?? '.'), 'sample_coach');
  if (!existsSync(sampleCoach)) bench.skip("helios-base's coach: HELIOS_BASE is not set");
  const onEvent = (): void => undefined;
  for (const cycles of [500, 6000, 60_000]) {
    const input = `${cycles.toLocaleString('en')} cycles`;
    const datagrams = matchOf(cycles);
    const command = program(process.execPath, ['dist/touchline.js', 'coach', '--profiles', PROFILES]);
    const ours = await overUdp(datagrams, command);
    const peer = existsSync(sampleCoach)
      ? { name: 'helios-base (no scouting)', ...(await overUdp(datagrams, program(sampleCoach, []))) }
      : undefined;
    bench.report({ job: 'coach', input, ours, peer });
    const live = await overUdp(datagrams, (port) => runCoach({ team: TEAM, port, library, onEvent }));
    bench.report({ job: 'runCoach', input, ours: live });
    const buffers = datagrams.map((text) => Buffer.from(text));
    const pure = await bench.call(() => {
      const [reader, coach] = [new CoachMessageReader(), new Coach({ side: 'l', library, onEvent })];
      for (const datagram of buffers) coach.receive(reader.read(datagram));
    }, 2);
    bench.report({ job: 'Coach', input, ours: pure });
  }
}
