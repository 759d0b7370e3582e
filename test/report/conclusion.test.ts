import { expect, test } from 'vitest';
import { conclusion } from '../../src/report/conclusion.ts';
import { leadersOf } from '../../src/report/figures/timeline.ts';

const verdict = (cycle, opponent, state = 'identified', twins?) => ({
  event: 'verdict',
  cycle,
  state,
  opponent,
  unknown: 0,
  ranking: [
    { name: opponent ?? 'A', probability: 0.95, twins },
    { name: 'Z', probability: twins ? 0 : 0.05 },
  ],
});

const words = (...events) =>
  conclusion({ events }, [])
    .source.replace(/<[^>]*>/g, '')
    .replace(/\s+/g, ' ')
    .trim();

test('a verdict of the last 40 cycles does not head the report', () => {
  expect(words(verdict(200, 'A'), verdict(5960, 'B'), verdict(6000, 'B'))).toBe(
    'Plays like A (95%). The coach was first sure at cycle 200, and held to that for 5760 of 6000 cycles. The verdict at the end, “plays like B”, had stood for only 40 cycles.',
  );
  expect(words(verdict(200, null, 'watching'), verdict(5960, 'B'), verdict(6000, 'B'))).toMatch(
    /^Not identified/,
  );
});

test('a verdict that stood is the headline, with the kick-off and the profiles that count as one', () => {
  const text = words(verdict(0, 'A', 'identified', ['Z']), verdict(6000, 'A', 'identified', ['Z']));
  expect(text).toContain(
    'Plays like A = Z (95%). The coach was first sure at cycle 0, and held to that to the end.',
  );
  expect(text).toContain('At the kick-off it stood like A = Z (95%).');
});

test('it says when the coach was first sure, and when it was wrong, also before a tactic change', () => {
  expect(words(verdict(100, 'A'), verdict(300, 'B'), verdict(700, 'A'), verdict(6000, 'A'))).toContain(
    'first sure at cycle 100, and held to that from cycle 700. If that is right, it was wrong once: it said “plays like B” from cycle 300 to 700.',
  );
  const change = { event: 'tactic-change', cycle: 3200, since: 2000, from: 'A', to: 'C' };
  const text = words(verdict(100, 'B'), verdict(300, 'A'), change, verdict(3200, 'C'), verdict(6000, 'C'));
  expect(text).toContain('first sure at cycle 3200');
  expect(text).toContain('wrong once: it said “plays like B” from cycle 100 to 300.');
});

test('the timeline has a line for the profile that is nearest by JS, however unlikely', () => {
  const ranking = [...'ABCDEFGH'].map((name, at) => ({
    name,
    probability: 0.5 ** at,
    js: name === 'H' ? 0.1 : 0.3,
  }));
  expect(leadersOf([{ ranking }]).join('')).toBe('ABCDEH');
});
