// What the relay adds to a round trip in open play, with this process as both the server and the team's program.
import { spawn } from 'node:child_process';
import { createSocket, type RemoteInfo, type Socket } from 'node:dgram';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { quantile } from 'd3-array';
import type { Bench } from './harness.ts';

const HOST = '127.0.0.1';
const CYCLES = 1000;
/** Long enough for the relay to fall asleep, as it does between cycles. */
const PAUSE_MS = 10;

async function socket(): Promise<Socket> {
  const opened = createSocket('udp4').bind(0, HOST);
  await once(opened, 'listening');
  return opened;
}

async function pass(from: Socket, text: string, port: number, to: Socket): Promise<number> {
  from.send(text, port, HOST);
  return ((await once(to, 'message'))[1] as RemoteInfo).port;
}

/** Logs a program in, and gives a function that times one message to it and its answer. */
async function linkTo(door: Socket, port: number) {
  const [program, line] = [await socket(), await socket()];
  const programPort = await pass(program, '(init Us (version 18))\0', port, door);
  const linePort = await pass(line, '(init l 2 play_on)\0', programPort, program);
  const roundTrip = async (message: string): Promise<number> => {
    await sleep(PAUSE_MS);
    const start = performance.now();
    await pass(line, message, programPort, program);
    await pass(program, '(dash 100)(turn_neck 20)\0', linePort, line);
    return performance.now() - start;
  };
  return { roundTrip, close: () => [program, line].forEach((each) => each.close()) };
}

export default async function relay(bench: Bench): Promise<void> {
  const [scene] = readFileSync('test/penalty/fixtures/physics.jsonl', 'utf8').split('\n');
  const messages = Object.values((JSON.parse(scene) as { messages: Record<string, string> }).messages);
  const door = await socket();
  const { port } = door.address();
  const words = ['-h', HOST, '-p', `${port}`, '--policy', 'config/policies/shootout.json'];
  const child = spawn(process.execPath, [
    'dist/touchline-relay.mjs',
    ...words,
    'sh',
    '-c',
    'echo {port}; sleep 600',
  ]);
  const [relayPort] = (await once(createInterface(child.stdout), 'line')) as [string];
  const links = [await linkTo(door, port), await linkTo(door, Number(relayPort))];
  const times: number[][] = [[], []];
  for (let cycle = 0; cycle < CYCLES; cycle++) {
    for (const [index, link] of links.entries())
      times[index].push(await link.roundTrip(messages[cycle % messages.length]));
  }
  child.kill();
  for (const each of [...links, door]) each.close();
  for (const [input, share] of [
    ['median', 0.5],
    ['99th percentile', 0.99],
  ] as const) {
    const [direct, relayed] = times.map((each) => quantile(each, share) ?? NaN);
    bench.report({
      job: 'a round trip through pk relay',
      input,
      ours: { ms: relayed },
      peer: { name: 'no relay', ms: direct },
    });
  }
}
