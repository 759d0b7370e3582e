import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Coach } from '../../src/coach/coach.ts';
import { readLog } from '../../src/logs/read-log.ts';
import { Library } from '../../src/scouting/library.ts';
import { loadProfile, loadProfiles } from '../../src/store/profile-folder.ts';
import { analyseLog } from '../../src/store/analyse-log.ts';
import { scratch } from '../support/cli.ts';
import { hasShared, shared } from '../support/shared.ts';
import { OPENING, receivedIn, wireServer } from '../support/wire-server.ts';
import { openingProfiles, startCoach, verdictsIn, WHOLE_OPENING } from './support.ts';

async function replayed(path, profiles, side = 'l') {
  const events = [];
  const coach = new Coach({
    side,
    library: new Library(loadProfiles(profiles)),
    onEvent: (e) => events.push(e),
  });
  await readLog(path, (observation) => coach.receive(observation));
  coach.finish();
  return events;
}

const count = (list, item) => list.filter((each) => each === item).length;

describe('recorded datagrams, played to the coach over loopback UDP', () => {
  it('are coached as they replay, recorded and learnt from', async () => {
    const [profiles, record] = [await openingProfiles(), join(scratch(), 'match.wire.gz')];
    const expected = await replayed(OPENING, profiles);
    const server = await wireServer(WHOLE_OPENING);
    const args = ['--profiles', profiles, '--record', record, '--learn', 'Learnt'];
    const { status, events, troubles } = await startCoach(server.port, args).result;

    expect({ status, troubles }).toEqual({ status: 0, troubles: [] });
    expect(count(server.commands, '(done)')).toBe(count(WHOLE_OPENING, '(think)'));
    expect(server.commands.at(-1)).toBe('(bye)');
    expect(events.filter(({ event }) => event !== 'substitution')).toEqual(expected);
    expect(verdictsIn(events).at(-1).ranking[0].name).toBe('Theirs');
    expect(server.commands).toContainEqual(expect.stringContaining('(say (freeform "(pt ADQKOFLIEHJ)'));
    const { kicks } = (await analyseLog(OPENING)).evidence.r;
    expect((await analyseLog(record)).evidence.r.kicks).toEqual(kicks);
    const { id } = loadProfile(profiles, 'Theirs').matches[0];
    expect(loadProfile(profiles, 'Learnt').matches).toMatchObject([{ id, kicks, source: 'match.wire.gz' }]);
  });

  it('give the same events whatever the opponent is called, in visuals or in clang notices', async () => {
    const profiles = await openingProfiles();
    const asOurs = WHOLE_OPENING.map((text) => text.replaceAll('Cyrus2DBase', 'Ours'));
    const server = await wireServer(asOurs);
    const { events } = await startCoach(server.port, ['--profiles', profiles]).result;
    expect(verdictsIn(events)).toEqual(verdictsIn(await replayed(OPENING, profiles)));
  });

  it('are coached by the single file, away from the package', async () => {
    const program = join(scratch(), 'touchline-coach.mjs');
    copyFileSync('dist/touchline-coach.mjs', program);
    expect(readFileSync(program, 'utf8')).not.toMatch(/^import .* from "(?!node:)/m);
    const server = await wireServer(WHOLE_OPENING);
    const args = ['--profiles', await openingProfiles()];
    const { status, events } = await startCoach(server.port, args, { program: [program] }).result;
    expect([status, verdictsIn(events).at(-1).ranking[0].name]).toEqual([0, 'Theirs']);
  });

  it.skipIf(!hasShared).each([
    ['HELIOS_base-vs-Cyrus2DBase', 'l', 'HELIOS_base'],
    ['anonymous-shootout', 'r', 'Cyrus2DBase'],
  ])('take it through the whole of %s, to the ranking of the .rcg', async (match, side, team) => {
    const profiles = await openingProfiles();
    const datagrams = receivedIn(shared(`matches/full/${match}.coach-${side}.wire.gz`));
    const server = await wireServer(datagrams);
    const { status, events, troubles } = await startCoach(server.port, ['--profiles', profiles], { team })
      .result;
    expect({ status, troubles }).toEqual({ status: 0, troubles: [] });
    expect(count(server.commands, '(done)')).toBe(count(datagrams, '(think)'));
    const order = (all) =>
      verdictsIn(all)
        .at(-1)
        .ranking.map(({ name }) => name);
    expect(order(events)).toEqual(
      order(await replayed(shared(`matches/full/${match}.rcg.gz`), profiles, side)),
    );
  });
});
