import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { runCoach } from '../../src/coach/live/run-coach.ts';
import { Session } from '../../src/coach/live/session.ts';
import { Library } from '../../src/scouting/library.ts';
import { loadProfile } from '../../src/store/profile-folder.ts';
import { Random } from '../../src/support/random.ts';
import { scratch } from '../support/cli.ts';
import { loopbackSocket, receivedIn, wireServer } from '../support/wire-server.ts';
import { openingProfiles, startCoach, verdictsIn, WHOLE_OPENING } from './support.ts';

/** Coaches in this process. */
async function coached(server, options = {}) {
  const [events, warnings] = [[], []];
  const { ending, coach } = await runCoach({
    team: 'HELIOS_base',
    port: server.port,
    library: new Library([]),
    onEvent: (event) => events.push(event),
    onWarning: (message) => warnings.push(message),
    ...options,
  });
  const lastTypes = server.commands.findLast((command) => command.includes('(pt '))?.match(/pt (\S{11})/)[1];
  return { ending, side: coach?.side, events, warnings, lastTypes };
}

const once = (wanted) => {
  let seen = false;
  return (command) => command.startsWith(wanted) && !seen && (seen = true);
};

const UNHARMED = { ending: 'time-over', side: 'l', lastTypes: 'ADQKOFLIEHJ' };

describe('the coach stays in the match through', () => {
  it('datagrams lost, repeated and reordered, both ways', async () => {
    const random = new Random(1);
    const datagrams = [...WHOLE_OPENING];
    for (let at = datagrams.length - 10; at > 60; at--) {
      const [a, b] = datagrams.slice(at, at + 2);
      if (random.chance(0.05)) datagrams.splice(at, 2, ...random.pick([[b], [a, a, b], [b, a]]));
    }
    const server = await wireServer(datagrams, { lose: () => random.chance(0.05) });
    const result = await coached(server);
    expect(result).toMatchObject(UNHARMED);
    expect(new Set(result.warnings).size).toBe(result.warnings.length);
    expect(result.warnings).toContainEqual(expect.stringContaining('stalled'));
  });

  it('a lost (init), a lost reply to it and a lost (eye on)', async () => {
    const [init, eye] = [once('(init'), once('(eye')];
    const server = await wireServer(WHOLE_OPENING.slice(1), { lose: (text) => init(text) || eye(text) });
    const record = join(scratch(), 'match.wire');
    expect(await coached(server, { record })).toMatchObject(UNHARMED);
    expect(readFileSync(record, 'utf8')).toContain('< (init l ok)');
  });

  it('malformed and unknown messages, and datagrams from another socket', async () => {
    const stranger = await loopbackSocket();
    const junk = [
      '(see_global 7 ((b) 1',
      ')(',
      '(weather 3)',
      '(init r ok)',
      '(see_global 99999 ((b) 0 0 0 0))',
    ];
    const datagrams = WHOLE_OPENING.flatMap((text, at) => (at % 100 === 99 ? [text, ...junk] : [text]));
    const onCycle = (_, port) => stranger.send('(hear 9 referee time_over)', port, '127.0.0.1');
    const result = await coached(await wireServer(datagrams, { onCycle }));
    expect(result).toMatchObject(UNHARMED);
    expect(verdictsIn(result.events).at(-1).cycle).toBe(500);
    expect(result.warnings.toSorted()).toEqual(
      [/other sockets/, /malformed/, /unknown kinds/, /out of order/].map((cause) =>
        expect.stringMatching(cause),
      ),
    );
  });

  it('any damage to any datagram', () => {
    const datagrams = receivedIn().slice(0, 200);
    const damage = fc.tuple(fc.nat(199), fc.nat(), fc.nat(20), fc.string({ maxLength: 4 }));
    fc.assert(
      fc.property(fc.array(damage, { size: 'large' }), (damages) => {
        const [texts, output] = [[...datagrams], []];
        for (const [index, at, cut, added] of damages) {
          const from = at % (texts[index].length + 1);
          texts[index] = texts[index].slice(0, from) + added + texts[index].slice(from + cut);
        }
        const keep = (text) => output.push(text);
        const options = {
          team: 'HELIOS_base',
          library: new Library([]),
          onEvent: () => {},
          send: keep,
          warn: keep,
        };
        const session = new Session(options);
        for (const text of texts) session.receive(Buffer.from(text));
        expect(output.join()).not.toMatch(/NaN|undefined|fault in/);
      }),
      { numRuns: 30 },
    );
  });

  it('a late join, and a player who leaves', async () => {
    const from = WHOLE_OPENING.findIndex((text) => text.startsWith('(see_global 200 '));
    const logIn = WHOLE_OPENING.slice(0, from).filter((text) =>
      /^\((init|ok|server_|player_|change|clang)/.test(text),
    );
    const rest = WHOLE_OPENING.slice(from).map((text, at) =>
      at > 200 ? text.replace(/ \(\(p "\w+" 7\)[^)]*\)/g, '') : text,
    );
    const server = await wireServer([...logIn, ...rest]);
    expect(await coached(server)).toMatchObject({
      ...UNHARMED,
      warnings: [
        expect.stringMatching(/joined late, at cycle 200/),
        ...Array(2).fill(expect.stringMatching(/no\. 7 has left/)),
      ],
    });
    expect(server.commands).not.toContainEqual(expect.stringContaining('change_player_type'));
  });

  it('a damaged profile, a closed standard output and a full disk', async () => {
    const profiles = await openingProfiles();
    writeFileSync(join(profiles, 'Torn.json'), '{"format": ');
    const server = await wireServer(WHOLE_OPENING);
    const full = existsSync('/dev/full');
    const coach = startCoach(server.port, [
      '--profiles',
      profiles,
      ...(full ? ['--record', '/dev/full'] : []),
    ]);
    coach.child.stdout.destroy();
    const { status, troubles } = await coach.result;
    expect(status).toBe(0);
    expect(server.commands).toContainEqual(expect.stringContaining('(pt ADQKOFLIEHJ)'));
    const causes = [/leaving out .*Torn.json/, /not recording: .*no space left/, /standard output is closed/];
    expect(troubles.toSorted()).toEqual(
      causes.filter((_, i) => full || i !== 1).map((cause) => expect.stringMatching(cause)),
    );
  });
});

describe('the coach saves what it has and leaves', () => {
  it.each([
    ['on SIGTERM', [], 0, []],
    [
      'when the server falls silent',
      ['--silence', '0.5'],
      1,
      [expect.stringMatching(/^error: the server has been silent/)],
    ],
  ])('%s', async (_, args, status, troubles) => {
    const [profiles, record] = [await openingProfiles(), join(scratch(), 'match.wire')];
    const server = await wireServer(receivedIn());
    const coach = startCoach(server.port, [
      '--profiles',
      profiles,
      '--record',
      record,
      '--learn',
      'New',
      ...args,
    ]);
    await server.played;
    if (status === 0) coach.child.kill('SIGTERM');
    const result = await coach.result;
    expect(result).toMatchObject({ status, troubles });
    expect(result.events.at(-1)).toMatchObject({ event: 'verdict', cycle: 500, final: true });
    expect(readFileSync(record, 'utf8')).toMatch(
      /^# touchline wire 1\n> \(init [^]*see_global 500 [^]*\(bye\)\n$/,
    );
    expect(loadProfile(profiles, 'New').matches).toHaveLength(1);
  });
});

describe('logging in', () => {
  it('waits for its team, and steps down to a version that the server speaks', async () => {
    const refusals = ['(error no_such_team)', '(error illegal_client_version)'];
    const server = await wireServer(WHOLE_OPENING, { refuse: () => refusals.shift() });
    const onStatus = vi.fn();
    expect(await coached(server, { onStatus })).toMatchObject(UNHARMED);
    expect(onStatus).toHaveBeenCalledWith(expect.stringContaining('waiting for a player of HELIOS_base'));
    expect(server.commands[2]).toBe('(init HELIOS_base (version 18))');
  });

  it.each([
    ['already_have_coach', /already has a coach; start it without its own/],
    ['connection_failed', /only when it is restarted/],
    ['illegal_command_form', /could not read the log-in/],
    ['something_new', /\(something_new\): check that the port/],
  ])('explains %s', async (cause, sentence) => {
    const server = await wireServer([], { refuse: () => `(error ${cause})` });
    await expect(coached(server)).rejects.toThrow(sentence);
  });

  it("leaves at once if it was given the players' port", async () => {
    const server = await wireServer(['(init l 2 before_kick_off)']);
    await expect(coached(server)).rejects.toThrow(/the players' port/);
    await vi.waitFor(() => expect(server.commands.at(-1)).toBe('(bye)'));
  });

  it('gives up after --wait, and leaves an earlier recording alone', async () => {
    const record = join(scratch(), 'match.wire');
    writeFileSync(record, 'earlier');
    const server = await wireServer([], { lose: () => true });
    await expect(coached(server, { wait: 0.2, record })).rejects.toThrow(/gave up waiting for the server/);
    expect([readFileSync(record, 'utf8'), existsSync(`${record}.part`)]).toEqual(['earlier', false]);
  });
});

describe('a recording loses no earlier file', () => {
  const recordBeside = async (name, datagrams, earlier = name) => {
    const folder = scratch();
    writeFileSync(join(folder, earlier), 'earlier');
    const server = await wireServer(datagrams);
    const stop = new AbortController();
    if (datagrams !== WHOLE_OPENING) void server.played.then(() => stop.abort());
    await coached(server, { record: join(folder, name), signal: stop.signal });
    const opening = (file) => readFileSync(join(folder, file), 'utf8').slice(0, 11);
    return Object.fromEntries(readdirSync(folder).map((file) => [file, opening(file)]));
  };
  const short = WHOLE_OPENING.slice(0, 80);

  it('that a crash left', async () => {
    expect(await recordBeside('a.wire', short, 'a.wire.part')).toEqual({
      'a.wire.part': 'earlier',
      'a.wire': '# touchline',
    });
  });

  it('to a run that stops early', async () => {
    expect(await recordBeside('a.wire', short)).toEqual({ 'a.wire': 'earlier', 'a-2.wire': '# touchline' });
  });

  it('to a whole match, which takes the name of a recording but of no other file', async () => {
    expect(await recordBeside('a.wire', WHOLE_OPENING)).toEqual({
      'a-2.wire': 'earlier',
      'a.wire': '# touchline',
    });
    expect(await recordBeside('a.rcg', WHOLE_OPENING)).toEqual({
      'a.rcg': 'earlier',
      'a.rcg-2': '# touchline',
    });
  });
});
