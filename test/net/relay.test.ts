import { spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Relay } from '../../src/net/relay/relay.ts';
import { Takeover } from '../../src/net/relay/takeover.ts';
import { freePorts } from '../../src/launch/ports.ts';
import { KickingOrder } from '../../src/penalty/shootout/real/kicking-order.ts';
import { ReceivedSenses } from '../../src/player/received-senses.ts';
import { compress, decompress } from '../../src/protocol/compression.ts';
import { playerTypeFrom } from '../../src/soccer/server-param.ts';
import { scratch, touchline } from '../support/cli.ts';
import { loopbackSocket } from '../support/wire-server.ts';

const body = (turns, dashes, view = 'wide', focus = 0) =>
  `(sense_body 5 (view_mode high ${view}) (dash ${dashes}) (turn ${turns}) (turn_neck 7) (focus_point ${focus} 0))`;

function takeover({ compressed = false, request = '(init Us (version 18))' } = {}) {
  const substitute = {
    wants: false,
    wantsShirt: () => substitute.wants,
    act: () => ({ body: { kind: 'dash', power: 9, direction: 0 } }),
  };
  const [got, warnings] = [{ server: [], program: [] }, []];
  const relay = new Takeover({
    request,
    substitute,
    toServer: (datagram) => got.server.push(datagram),
    toProgram: (datagram) => got.program.push(datagram),
    warn: (message) => warnings.push(message),
  });
  const greeting = ['(init l 2 play_on)', '(server_param (synch_mode 1))', '(ok synch_see)'];
  for (const text of [...greeting, ...(compressed ? ['(ok compression 6)'] : [])])
    relay.fromServer(Buffer.from(`${text}\0`));
  got.program.length = 0;
  const sent = { server: [], program: [] };
  const datagramFor = (who, text) => {
    sent[who].push(compressed ? compress(Buffer.from(`${text}\0`)) : Buffer.from(`${text}\0`));
    return sent[who].at(-1);
  };
  const cycle = (senseBody, commands) => {
    for (const text of [senseBody, '(think)']) relay.fromServer(datagramFor('program', text));
    relay.fromProgram(datagramFor('server', commands));
  };
  const read = (who) =>
    got[who].map((datagram) => String(compressed ? decompress(datagram) : datagram).slice(0, -1));
  return { relay, substitute, cycle, read, got, sent, warnings };
}

it("strides are given up when the server refuses a command of ours, and not one of the program's", () => {
  const { relay, substitute, cycle } = takeover();
  const refuse = () => relay.fromServer(Buffer.from('(error illegal_command_form)\0'));
  const strides = [];
  substitute.act = (senses) => (strides.push(senses.strides), {});
  refuse();
  substitute.wants = true;
  cycle(body(0, 0), '(done)');
  refuse();
  cycle(body(0, 0), '(done)');
  expect(strides).toEqual([true, false]);
});

describe.each([false, true])('with compression %s', (compressed) => {
  it('open play passes byte for byte', () => {
    const { cycle, got, sent } = takeover({ compressed });
    for (let turns = 0; turns < 5; turns++) cycle(body(turns, 0), '(turn 10)(done)');
    expect(got).toEqual(sent);
  });

  it('a shirt is taken and handed back, and the program finds every command of its own counted', () => {
    const { substitute, cycle, read } = takeover({ compressed });
    cycle(body(3, 0), '(turn 10)(done)');
    substitute.wants = true;
    cycle(body(4, 0, 'wide', 12.5), '(turn 10)(say "(dash 1)")(done)');
    cycle(body(4, 1, 'narrow'), '(turn 10)(change_view normal high)(done)');
    substitute.wants = false;
    cycle(body(4, 2, 'narrow'), '(turn 10)(done)');
    cycle(body(5, 2, 'normal'), '(turn 10)(done)');
    // This one was really lost.
    cycle(body(5, 2, 'normal'), '(turn 10)(done)');
    expect(read('server')).toEqual([
      ...['(turn 10)(done)', '(change_focus -12.5 0)', '(dash 9 0)', '(done)', '(dash 9 0)', '(done)'],
      ...['(change_view normal)', '(turn 10)(done)', '(turn 10)(done)', '(turn 10)(done)'],
    ]);
    expect(read('program').filter((text) => text !== '(think)')).toEqual([
      ...[body(3, 0), body(4, 0, 'wide', 12.5), body(5, 0)],
      ...[body(6, 0, 'normal'), body(7, 0, 'normal'), body(7, 0, 'normal')],
    ]);
  });

  it('a fault in our player gives the program its shirt in the same cycle, and for good', () => {
    const { substitute, cycle, read, warnings } = takeover({ compressed });
    substitute.wants = true;
    substitute.act = () => JSON.parse('{');
    cycle(body(0, 0), '(turn 10)(done)');
    cycle(body(1, 0), '(turn 11)(done)');
    expect(read('server')).toEqual(['(change_view wide)', '(turn 10)(done)', '(turn 11)(done)']);
    expect(read('program')).toEqual([body(0, 0), '(think)', body(1, 0), '(think)']);
    expect(warnings).toEqual([expect.stringContaining('no. 2 stays with')]);
  });
});

it('our player plays on alone if the program ends in the shoot-out', () => {
  const { relay, substitute, cycle, read } = takeover();
  substitute.wants = true;
  cycle(body(0, 0), '(bye)');
  relay.programEnded();
  for (const text of [body(0, 1), '(think)']) relay.fromServer(Buffer.from(text));
  expect(read('server')).toEqual(['(dash 9 0)', '(done)', '(dash 9 0)', '(done)']);
});

it('a program of a protocol older than 14 keeps its shirt', () => {
  const { substitute, cycle, got, sent, warnings } = takeover({ request: '(init Us (version 9))' });
  substitute.wants = true;
  cycle(body(0, 0), '(turn 10)(done)');
  expect([got, warnings]).toEqual([sent, [expect.stringContaining('protocol 14 or later')]]);
});

it('the best-suited kick first, the sent-off never, and nobody twice unless eleven have', () => {
  const types = new Map([
    [1, playerTypeFrom({ dash_power_rate: 0.0068, kick_rand: 0 })],
    [3, playerTypeFrom({ kick_rand: 0.02 })],
    [4, playerTypeFrom({ dash_power_rate: 0.005 })],
    [5, playerTypeFrom()],
  ]);
  const takers = (order, count, untaken = -1) =>
    Array.from({ length: count }, (_, kick) => [order.taker, order.advance(kick !== untaken)][0]);
  expect(takers(new KickingOrder(types, new Set()), 12)).toEqual([3, 5, 4, 11, 10, 9, 8, 7, 6, 2, 1, 3]);
  expect(takers(new KickingOrder(types, new Set([5])), 11)).toEqual([
    3,
    4,
    11,
    10,
    9,
    8,
    7,
    6,
    2,
    1,
    undefined,
  ]);
  expect(takers(new KickingOrder(types, new Set()), 12, 0).slice(-2)).toEqual([1, 3]);
});

it('a player who joins late, and is not told who has type 0, ranks his team as the others do', () => {
  const typesAfter = (...changes) => {
    const senses = new ReceivedSenses('Us');
    for (const text of ['(player_type (id 0))', '(player_type (id 3))', ...changes])
      senses.take(Buffer.from(text));
    return senses.teamTypes;
  };
  const early = typesAfter(
    '(change_player_type 2 3)',
    '(change_player_type 2 0)',
    '(change_player_type 5 3)',
  );
  expect(early).toEqual(typesAfter('(change_player_type 5 3)'));
});

describe('over sockets', () => {
  it('refuses from the port asked, accepts from a new one, and lets go of a program that has died', async () => {
    const [door, line, listen] = [await loopbackSocket(), await loopbackSocket(), await freePorts()];
    const relay = await Relay.open({
      server: { host: '127.0.0.1', port: door.address().port },
      listen,
      warn: vi.fn(),
    });
    onTestFinished(() => relay.close());
    const program = createSocket('udp4').bind(0, '127.0.0.1');
    const exchange = async (from, text, port, to) => {
      from.send(text, port, '127.0.0.1');
      const [datagram, sender] = await once(to, 'message');
      expect(String(datagram)).toBe(text);
      return sender.port;
    };
    const upstream = await exchange(program, '(init Us)', listen.port, door);
    expect(await exchange(door, '(error no_such_team)', upstream, program)).toBe(listen.port);
    const accepted = await exchange(line, '(init l ok)', upstream, program);
    expect(accepted).not.toBe(listen.port);
    expect(await exchange(program, '(eye on)', accepted, line)).toBe(upstream);

    program.close();
    const refusals = [];
    line.on('error', ({ code }) => refusals.push(code));
    await new Promise((connected) => line.connect(upstream, '127.0.0.1', connected));
    await vi.waitFor(() => {
      line.send('(think)');
      expect(refusals).toContain('ECONNREFUSED');
    }, 30_000);
  });

  it('the single file fills in its own address, and exits as the program does', async () => {
    const file = join(scratch(), 'touchline-relay.mjs');
    copyFileSync('dist/touchline-relay.mjs', file);
    const { port } = await freePorts();
    const words = [
      '--policy',
      'scripted',
      '--listen',
      `127.0.0.1:${port}`,
      '--',
      'sh',
      '-c',
      'echo {host} {port} {coachPort}; exit 7',
    ];
    const relay = spawn(process.execPath, [file, ...words], { cwd: scratch() });
    expect(String((await once(relay.stdout, 'data'))[0])).toBe(`127.0.0.1 ${port} ${port + 2}\n`);
    expect((await once(relay, 'close'))[0]).toBe(7);
  });

  it.each([
    [['./player'], 2, /must pass on the server's port/],
    [['./nothing', '{port}'], 1, /"\.\/nothing" could not be started \(ENOENT\)/],
    [['--check', '--policy', 'nothing.json'], 1, /nothing.json/],
    [['--listen', '0.0.0.0:6000', 'true'], 2, /loopback address/],
  ])('pk relay %j is refused', async (words, status, cause) => {
    expect(await touchline(['pk', 'relay', ...words])).toMatchObject({
      status,
      stderr: expect.stringMatching(cause),
    });
  });
});
