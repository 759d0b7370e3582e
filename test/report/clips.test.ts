import { expect, test } from 'vitest';
import { Film } from '../../src/analysis/film.ts';
import { keysOf } from '../../src/report/clips/keys.ts';
import { goalClip } from '../../src/report/dossier/playlists.ts';

test('a path keeps only its turns and changes of pace', () => {
  const path = [0, 1, 2, 3, 3, 3].map((x, at) => ({ cycle: 10 + at, x, y: 0 }));
  expect(keysOf(path, 10, 0.1)).toEqual([0, 0, 0, 3, 30, 0, 5, 30, 0]);
});

test('an own goal that no move forced plays from the film, turned for the right side', () => {
  const film = new Film();
  for (let time = 1; time <= 100; time++) film.add({ time, ball: { x: time / 2 + 3, y: 1 }, players: [] });
  const goal = {
    type: 'goal',
    match: 'a.rcg',
    cycle: 100,
    own: false,
    ownGoal: true,
    goals: 1,
    goalsAgainst: 0,
  };
  const dossier = { name: 'A', matches: [{ source: 'a.rcg', side: 'r', opponent: 'B', goals: [goal] }] };
  expect(goalClip({ dossier, film }, goal)).toMatchObject({
    from: 40,
    tracks: [{ part: 'ball', keys: [0, -230, -10, 60, -530, -10] }],
  });
  expect(goalClip({ dossier }, goal)).toBeUndefined();
});
