import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { expect, it, onTestFinished, vi } from 'vitest';
import { UdpLink } from '../../src/net/udp-link.ts';
import { loopbackSocket } from '../support/wire-server.ts';

async function connect() {
  const [door, line, stranger] = [await loopbackSocket(), await loopbackSocket(), await loopbackSocket()];
  const heard = { server: [] as string[], strangers: [] as string[] };
  const link = await UdpLink.open({
    host: 'localhost',
    port: door.address().port,
    onDatagram: (datagram) => heard.server.push(String(datagram)),
    onStranger: (sender) => heard.strangers.push(sender),
  });
  onTestFinished(() => link.close());
  link.send('(init Us)');
  const [init, { port }] = await once(door, 'message');
  const send = (socket, text) => socket.send(text, port, '127.0.0.1');
  return { link, door, line, stranger, heard, init: String(init), send };
}

it('follows the port that accepts it, and loses nothing of a burst', async () => {
  const { link, door, line, heard, init, send } = await connect();
  expect(init).toBe('(init Us)\0');
  send(door, '(error no_such_team)');
  await vi.waitFor(() => expect(heard.server).toHaveLength(1));
  expect(link.joined).toBe(false);
  for (let i = 0; i < 50; i++) send(line, i === 0 ? '(init l ok)' : `(player_type (id ${i}))`);
  await vi.waitFor(() => expect(heard.server).toHaveLength(51));
  link.send('(eye on)');
  expect(String((await once(line, 'message'))[0])).toBe('(eye on)\0');
});

it('ignores other sockets, before and after joining', async () => {
  const { line, stranger, heard, send } = await connect();
  send(stranger, '(think)');
  send(line, '(server_param (a 1))');
  await vi.waitFor(() => expect(heard.server).toHaveLength(1));
  send(stranger, '(init r ok)');
  await vi.waitFor(() => expect(heard.strangers).toHaveLength(2));
  expect(heard.server).toEqual(['(server_param (a 1))']);
});

// Only Linux has all of 127.0.0.0/8 without being told.
it.skipIf(process.platform !== 'linux')(
  'follows a server that answers from another of its addresses',
  async () => {
    const { link, heard, send } = await connect();
    const line = createSocket('udp4').bind(0, '127.0.0.9');
    onTestFinished(() => void line.close());
    await once(line, 'listening');
    send(line, '(init l ok)');
    await vi.waitFor(() => expect(heard.server).toEqual(['(init l ok)']));
    link.send('(eye on)');
    expect(String((await once(line, 'message'))[0])).toBe('(eye on)\0');
  },
);
