import { expect, test } from 'vitest';
import { kicksOf } from '../../src/scouting/evidence.ts';
import { describeStyle, latestStyle, styleOf } from '../../src/scouting/style.ts';
import { matchesOf } from './support.ts';

const [left, right] = ['WingLeft', 'WingRight'].map((team) => matchesOf(team)[1]);

test('17 kicks make no style', () => {
  const style = latestStyle(kicksOf([left]).slice(0, 17), []);
  expect(style).toMatchObject({ kicks: 17, wing: null, directness: null, passers: [] });
  expect(describeStyle(style)).toEqual([expect.stringContaining('Too few kicks')]);
});

test('a team that changes wing is described as it plays now', () => {
  const half = (match, first) => kicksOf([match]).filter(({ cycle }) => cycle < 3000 === first);
  const style = latestStyle([...half(right, true), ...half(left, false)], []);
  expect(style.wing).toBe('left');
  expect(Math.abs(style.since - 3000)).toBeLessThan(300);
  expect(describeStyle(style)[0]).toContain(`Changed its play at about cycle ${style.since}`);
});

test('a profile of two one-sided tactics does not use both wings', () => {
  expect(describeStyle(styleOf([left, right]))[0]).toContain('its left wing in 1 and its right in 1');
});

test('figures that print alike get one label', () => {
  const described = (defensiveLine, passLength, directness, dribbleShare) =>
    describeStyle({ ...styleOf([left]), defensiveLine, passLength, directness, dribbleShare });
  expect(described(39.6, 15.96, 0.547, 0.797)).toEqual(described(40.4, 16.04, 0.553, 0.803));
});
