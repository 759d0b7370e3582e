import { createSocket, type RemoteInfo } from 'node:dgram';
import { once } from 'node:events';

/** Plays a recording's datagrams to one coach as a server in synch mode would, waiting for each `(done)`. */
export async function wirePlayer(datagrams: string[]) {
  const [door, line] = [createSocket('udp4'), createSocket('udp4')];
  for (const socket of [door, line]) await once(socket.bind(0, '127.0.0.1'), 'listening');
  const script = datagrams.filter((text) => !text.startsWith('(ok ')).map((text) => Buffer.from(`${text}\0`));
  const firstFrame = script.findIndex((datagram) => datagram.includes('(see_global'));
  const think = Buffer.from('(think)\0');
  let [at, started] = [0, 0];
  const send = (datagram: Buffer | string, { port }: RemoteInfo): void =>
    line.send(datagram, port, '127.0.0.1');
  door.once('message', (_, coach) => {
    while (at < firstFrame) send(script[at++], coach);
  });
  /** The milliseconds from the first visual to the last datagram. */
  const played = new Promise<number>((resolve) => {
    line.on('message', (datagram, coach) => {
      const command = datagram.toString();
      if (command.startsWith('(bye')) resolve(performance.now() - started);
      if (command.startsWith('(say')) send('(ok say)\0', coach);
      if (/^\((eye|change_player_type) /.test(command)) send(`(ok ${command.slice(1)}`, coach);
      if (!command.startsWith(started ? '(done' : '(eye on')) return;
      started ||= performance.now();
      while (at < script.length) {
        send(script[at], coach);
        if (script[at++].equals(think)) return;
      }
      resolve(performance.now() - started);
    });
  });
  return { port: door.address().port, played, close: () => [door, line].forEach((socket) => socket.close()) };
}
