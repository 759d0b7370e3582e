// A team's program that only turns on the spot and, as librcsc does, complains of each command that was not counted.
// Usage: team PORT NAME [PROTOCOL]. It also plays on the real server.
import { createSocket } from 'node:dgram';

const [port, name, version = '18'] = process.argv.slice(2);

function join(goalie) {
  const socket = createSocket('udp4').bind(0, '127.0.0.1');
  let [peer, turns, synch, joined] = [Number(port), 0, false, undefined];
  const send = (text) => socket.send(`${text}\0`, peer, '127.0.0.1');

  function read(datagram) {
    const text = datagram.toString();
    if (text.startsWith('(error')) throw new Error(`${name}: ${text}`);
    if (text.startsWith('(server_param')) synch = text.includes('(synch_mode 1)');
    if (text.includes('referee time_over')) socket.unref();
    const counted = Number(/^\(sense_body .*?\(turn (\d+)/.exec(text)?.[1] ?? turns);
    if (counted !== turns) console.error(`${name}: lost turn? ${text.slice(0, 16)}`);
    turns = counted;
    joined();
    if (!text.startsWith(synch ? '(think' : '(sense_body')) return;
    send(`(turn 10)${synch ? '(done)' : ''}`);
    turns++;
  }

  socket.on('message', (datagram, sender) => {
    peer = sender.port;
    read(datagram);
  });
  send(`(init ${name} (version ${version})${goalie ? ' (goalie)' : ''})`);
  return new Promise((resolve) => (joined = resolve));
}

for (let unum = 1; unum <= 11; unum++) await join(unum === 1);
