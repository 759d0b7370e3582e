import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { addToProfile } from '../../src/store/save-profile.ts';
import { analyseLog } from '../../src/store/analyse-log.ts';
import { CLI, jsonLines, scratch } from '../support/cli.ts';
import { FINAL_WHISTLE, OPENING, receivedIn } from '../support/wire-server.ts';

export const WHOLE_OPENING = [...receivedIn(), ...FINAL_WHISTLE];

/** Two profiles, from the two teams of the bundled opening. */
export async function openingProfiles() {
  const folder = scratch();
  const { evidence } = await analyseLog(OPENING);
  await addToProfile(folder, 'Ours', [evidence.l]);
  await addToProfile(folder, 'Theirs', [evidence.r]);
  return folder;
}

/** Starts the built coach. `result` has its events, and the messages that it logged as warnings or errors. */
export function startCoach(
  port,
  args: string[] = [],
  { program = [CLI, 'coach'], team = 'HELIOS_base' } = {},
) {
  const words = [...program, '-t', team, '-h', '127.0.0.1', '-p', String(port), '--json', ...args];
  const child = spawn(process.execPath, words, { cwd: scratch() });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (output[stream] += text));
  const result = once(child, 'close').then(([status]) => ({
    status,
    events: jsonLines(output.stdout),
    troubles: output.stderr
      .split('\n')
      .filter((line) => line && !line.includes('"level":"info"'))
      .map((line) => (line.startsWith('{') ? JSON.parse(line).msg : line)),
  }));
  return { child, output, result };
}

export const verdictsIn = (events) => events.filter(({ event }) => event === 'verdict');
