import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { onTestFinished } from 'vitest';

export const OPENING = 'test/fixtures/opening.wire.gz';

/** The datagrams that a recording's coach received. */
export function receivedIn(path = OPENING) {
  const lines = gunzipSync(readFileSync(path)).toString().split('\n');
  return lines.filter((line) => line.startsWith('< ')).map((line) => line.slice(2));
}

export const FINAL_WHISTLE = ['(hear 500 referee time_up)', '(hear 500 referee time_over)'];

export async function loopbackSocket(port = 0) {
  const socket = createSocket('udp4');
  socket.bind(port, '127.0.0.1');
  await once(socket, 'listening');
  onTestFinished(() => void socket.close());
  return socket;
}

/**
 * Plays recorded datagrams to one coach as a server in synch mode would: from a new port, once its eye is on,
 * and waiting a while for `(done)` after each `(think)`. Commands get their usual replies.
 */
export async function wireServer(
  datagrams: string[],
  {
    port = 0,
    /** Whether a command is lost on the way. */
    lose = (command: string) => command === '',
    /** A refusal for a command, if any. */
    refuse = (command: string): string | undefined => void command,
    onCycle = (cycle: number, coachPort: number): unknown => [cycle, coachPort],
  } = {},
) {
  const [door, line] = [await loopbackSocket(port), await loopbackSocket()];
  const recordedReply = (text) => /^\(ok /.test(text);
  const script = datagrams.filter((text) => !recordedReply(text));
  const commands: string[] = [];
  const state = { coachPort: 0, at: 0, cycles: 0, waitingFor: '(eye on)' };
  const send = (text, from = line, to = state.coachPort) => from.send(`${text}\0`, to, '127.0.0.1');
  let [finish, patience] = [undefined, undefined];
  onTestFinished(() => clearTimeout(patience));
  const played = new Promise((resolve) => (finish = resolve));

  function playOn() {
    clearTimeout(patience);
    onCycle(state.cycles++, state.coachPort);
    state.waitingFor = '(done)';
    while (state.at < script.length) {
      send(script[state.at]);
      if (script[state.at++] === '(think)') return void (patience = setTimeout(playOn, 1250));
    }
    state.waitingFor = '';
    finish();
  }

  function read(datagram, from, sender) {
    const command = datagram.toString().replace(/\0$/, '');
    if (lose(command)) return;
    commands.push(command);
    const refusal = refuse(command);
    if (refusal) return send(refusal, from, sender.port);
    if (from === door) {
      if (state.coachPort) return send('(error only_init_allowed_on_init_port)');
      state.coachPort = sender.port;
      while (state.at < script.length && !script[state.at].startsWith('(see_global'))
        send(script[state.at++]);
    }
    if (command === '(team_names)') send(datagrams.find((text) => text.startsWith('(ok team_names')));
    if (command.startsWith('(say ')) send('(ok say)');
    if (/^\((eye|change_player_type) /.test(command)) send(`(ok ${command.slice(1)}`);
    if (command === state.waitingFor) playOn();
  }

  for (const socket of [door, line])
    socket.on('message', (datagram, sender) => read(datagram, socket, sender));
  return { port: door.address().port, commands, played };
}
