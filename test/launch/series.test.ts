import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { playMatch } from '../../src/launch/play-match.ts';
import { unfinishedSeries } from '../../src/launch/series-folder.ts';
import { playSeries } from '../../src/launch/series.ts';
import { jsonLines, scratch, touchline } from '../support/cli.ts';
import { killedAt } from '../support/processes.ts';
import { standInServer, standInTeam } from '../support/stand-in.ts';

describe('a series', () => {
  const seriesIn = (out, parts) => {
    const [played, results] = [[], []];
    const play = async (index) => {
      played.push(index);
      return (await parts.play?.(index)) ?? index * 10;
    };
    const onResult = (result, _, earlier) => results.push([result, earlier]);
    const done = playSeries({ out, count: 4, jobs: 1, identity: 'same', onResult, ...parts, play });
    return { played, results, done };
  };
  const failsAt =
    (...indices) =>
    (index) =>
      indices.includes(index) ? Promise.reject(new Error(`no ${index}`)) : undefined;

  it('plays as many at a time as it is told', async () => {
    let [running, most] = [0, 0];
    const play = async () => {
      most = Math.max(most, ++running);
      await new Promise(setImmediate);
      running--;
    };
    await seriesIn(scratch(), { jobs: 3, count: 7, play }).done;
    expect(most).toBe(3);
  });

  it('goes on after a failure with what was not played, and then leaves nothing behind', async () => {
    const out = scratch();
    await expect(seriesIn(out, { play: failsAt(2) }).done).rejects.toThrow('no 2');
    const other = seriesIn(out, { identity: 'other' });
    await other.done;
    expect(other.played).toEqual([0, 1, 2, 3]);
    const again = seriesIn(out, {});
    await again.done;
    expect(again.results).toEqual([
      [0, true],
      [10, true],
      [20, false],
      [30, false],
    ]);
    expect(readdirSync(out)).toEqual([]);
  });

  it('counts as unfinished if its first match broke off and left a log', async () => {
    const out = scratch();
    const play = () => Promise.reject(writeFileSync(join(out, 'cut.rcg'), '') ?? new Error('cut'));
    await expect(seriesIn(out, { play }).done).rejects.toThrow('cut');
    expect(unfinishedSeries(out, 'same')).toHaveLength(1);
  });

  it('begins again when asked', async () => {
    const out = scratch();
    await expect(seriesIn(out, { play: failsAt(2) }).done).rejects.toThrow();
    const again = seriesIn(out, { restart: true });
    await again.done;
    expect([again.played, readdirSync(out)]).toEqual([[0, 1, 2, 3], []]);
  });

  it('keeps apart from a like one that is being played in the same folder', async () => {
    const out = scratch();
    let second;
    const play = async (index) => void (index === 2 && (await (second = seriesIn(out, {})).done));
    await seriesIn(out, { play }).done;
    expect(second.played).toEqual([0, 1, 2, 3]);
  });

  it.each([
    [[1, 2], [0, 1, 2, 3, 4], undefined],
    [[0], [0], 'no 0'],
    [[1, 2, 3], [0, 1, 2, 3], 'no 3'],
  ])('that bears failures, with %j failing, plays %j', async (failing, expected, cause) => {
    const { played, done } = seriesIn(scratch(), {
      count: 5,
      play: failsAt(...failing),
      onFailure: () => {},
    });
    expect(await done.catch(({ message }) => message)).toBe(cause);
    expect(played).toEqual(expected);
  });
});

describe('on the stand-in server', () => {
  const SHORT = { half_time: 1, penalty_shoot_outs: false };
  const play = (l, r, settings = SHORT) =>
    playMatch({ program: standInServer, commands: { l, r }, settings });
  const match = (out, ...more) => [
    ...['match', '--team', standInTeam('Team.2D'), '--against', standInTeam('Other'), '--out', out],
    ...[
      '--rcssserver',
      standInServer,
      '--set',
      'half_time=1',
      '--set',
      'penalty_shoot_outs=off',
      '--json',
      ...more,
    ],
  ];

  it('a match is played to its result, with a sent-off player counted', async () => {
    expect(await play(standInTeam('A'), standInTeam('B'), { ...SHORT, red_card: 'r_4' })).toMatchObject({
      names: { l: 'A', r: 'B' },
      goals: { l: 0, r: 0 },
      winner: null,
      players: { l: 11, r: 11 },
      departed: { l: 0, r: 1 },
    });
  });

  it('two teams of one name are named as the cause, though the second script lives on', async () => {
    await expect(play(standInTeam('A'), `${standInTeam('A')}; sleep 100`)).rejects.toThrow(/is named A too/);
  });

  it('a team that dies ends the match, though its script lives on', async () => {
    const pidFile = join(scratch(), 'pid');
    const commands = { l: standInTeam('A'), r: `${standInTeam('B')} & echo $! > ${pidFile}; sleep 100` };
    const beside = (side) =>
      void (side === 'r' && process.kill(Number(readFileSync(pidFile, 'utf8')), 'SIGKILL'));
    const playing = playMatch({ program: standInServer, commands, settings: { half_time: 1e6 }, beside });
    await expect(playing).rejects.toThrow('every player of B left before the end');
  });

  it('says why the server gave up', async () => {
    const commands = { l: standInTeam('A'), r: standInTeam('B') };
    const playing = playMatch({ program: standInServer, commands, settings: { give_up: true } });
    await expect(playing).rejects.toThrow(/sends no \(done\).*only in real time/);
  });

  it('`match` gives results in order, on alternate sides, and keeps the files of a team with a dot in its name', async () => {
    const out = scratch();
    const { status, stdout, stderr } = await touchline(match(out, '-n', '3', '--jobs', '2', '--record'), {
      cwd: out,
    });
    const lines = jsonLines(stdout);
    expect([status, stderr]).toEqual([0, expect.not.stringContaining('error')]);
    expect(lines.pop()).toMatchObject({ matches: 3, drawn: { value: 1 } });
    expect(lines.map(({ match, side }) => `${match}${side}`)).toEqual(['1l', '2r', '3l']);
    expect(readdirSync(out).filter((file) => file.includes('Other_0-vs'))).toEqual(
      ['events.jsonl', 'rcg.gz', 'wire.gz'].map((ending) => `20270101-Other_0-vs-Team.2D_0.${ending}`),
    );
    expect(readdirSync(out)).toHaveLength(9);
  });

  it('`match` goes on after kill -9', async () => {
    const out = scratch();
    const args = match(out, '-n', '3', '--jobs', '1', '--no-coach');
    const [first] = await killedAt(args, () => true);
    // Another series in the same folder neither takes its results nor deletes them.
    expect((await touchline([...args, '-n', '1'])).stderr).toBe('');
    const { status, stdout, stderr } = await touchline(args);
    expect([status, stderr]).toEqual([0, expect.stringMatching(/resuming after [12] of 3/)]);
    expect(jsonLines(stdout)).toMatchObject([first, { match: 2 }, { match: 3 }, { matches: 3 }]);
  });
});
