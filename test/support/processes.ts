import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { CLI } from './cli.ts';

/** A process that has died and waits to be collected does not count. */
export function isRunning(pid: number) {
  return /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout);
}

/** Runs the built command, and kills it outright at the first line of JSON that `isLast` picks. Gives the lines so far. */
export async function killedAt(args: string[], isLast) {
  const child = spawn(process.execPath, [CLI, ...args], { stdio: ['ignore', 'pipe', 'ignore'] });
  const closed = once(child, 'close');
  const lines = [];
  for await (const line of createInterface(child.stdout)) {
    if (isLast(lines[lines.push(JSON.parse(line)) - 1])) child.kill('SIGKILL');
  }
  await closed;
  return lines;
}
