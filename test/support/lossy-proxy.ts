import { Random } from '../../src/support/random.ts';
import { loopbackSocket } from './wire-server.ts';

/** Stands between one client and a local server, and loses, repeats or delays a share of datagrams each way. */
export async function lossyProxy(serverPort: number, share: number) {
  const [door, line, upstream] = [await loopbackSocket(), await loopbackSocket(), await loopbackSocket()];
  const random = new Random(5);
  const ports = { client: 0, line: 0 };
  const harm = () => {
    let held;
    return (send) => {
      const fault = random.chance(share) && random.pick(['lose', 'repeat', 'delay']);
      const late = held;
      held = fault === 'delay' ? send : undefined;
      if (!fault || fault === 'repeat') send();
      if (fault === 'repeat') send();
      late?.();
    };
  };
  const [up, down] = [harm(), harm()];
  door.on('message', (datagram, sender) => {
    ports.client = sender.port;
    up(() => upstream.send(datagram, serverPort, '127.0.0.1'));
  });
  line.on('message', (datagram) => up(() => upstream.send(datagram, ports.line, '127.0.0.1')));
  upstream.on('message', (datagram, sender) => {
    if (sender.port !== serverPort) ports.line = sender.port;
    down(() => (sender.port === serverPort ? door : line).send(datagram, ports.client, '127.0.0.1'));
  });
  return door.address().port;
}
