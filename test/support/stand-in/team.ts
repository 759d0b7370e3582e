// A team's program that only turns on the spot and, as librcsc does, complains of each command that was not counted.
// Usage: team PORT NAME [PROTOCOL [COMPRESSION]]. It also plays on the real server.
import { createSocket } from 'node:dgram';
import { constants, createDeflate, createInflate } from 'node:zlib';

const [port, name, version = '18', compression] = process.argv.slice(2);
const flush = { flush: constants.Z_SYNC_FLUSH };

/** Passes datagrams, one at a time and in order, through a continuing zlib stream. */
function through(stream, onDatagram) {
  let [chunks, queue] = [[], Promise.resolve()];
  stream.on('data', (chunk) => chunks.push(chunk));
  return (datagram) => {
    queue = queue.then(async () => {
      await new Promise((written) => stream.write(datagram, written));
      await new Promise(setImmediate);
      onDatagram(Buffer.concat(chunks));
      chunks = [];
    });
  };
}

function join(goalie) {
  const socket = createSocket('udp4').bind(0, '127.0.0.1');
  let [peer, turns, synch, agreed, joined] = [Number(port), 0, false, !compression, undefined];
  const sendPlain = (datagram) => socket.send(datagram, peer, '127.0.0.1');
  let [transmit, receive] = [sendPlain, read];
  const send = (text) => transmit(Buffer.from(`${text}\0`));

  function read(datagram) {
    const text = datagram.toString();
    if (text.startsWith('(error')) throw new Error(`${name}: ${text}`);
    if (text.startsWith('(server_param')) synch = text.includes('(synch_mode 1)');
    if (text.startsWith('(init') && compression) send(`(compression ${compression})`);
    if (text.startsWith('(ok compression')) {
      transmit = through(createDeflate(flush), sendPlain);
      receive = through(createInflate(flush), read);
      agreed = true;
    }
    if (text.includes('referee time_over')) socket.unref();
    const counted = Number(/^\(sense_body .*?\(turn (\d+)/.exec(text)?.[1] ?? turns);
    if (counted !== turns) console.error(`${name}: lost turn? ${text.slice(0, 16)}`);
    turns = counted;
    if (!agreed) return;
    joined();
    if (!text.startsWith(synch ? '(think' : '(sense_body')) return;
    send(`(turn 10)${synch ? '(done)' : ''}`);
    turns++;
  }

  socket.on('message', (datagram, sender) => {
    peer = sender.port;
    receive(datagram);
  });
  send(`(init ${name} (version ${version})${goalie ? ' (goalie)' : ''})`);
  return new Promise((resolve) => (joined = resolve));
}

for (let unum = 1; unum <= 11; unum++) await join(unum === 1);
