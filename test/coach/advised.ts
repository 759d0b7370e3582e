import { vi } from 'vitest';
import { bench } from './support.ts';

export const verdict = (opponent, probability = 0.97) => ({
  event: 'verdict',
  state: opponent ? 'identified' : 'unknown',
  opponent,
  ranking: [{ name: opponent, probability }],
  unknown: 0.93,
});

/** A match in play since cycle 1, whose scout finds what the test says. */
export function advised({ opponents = {}, ...options } = {}) {
  const match = bench({ settings: { advice: { opponents } }, ...options });
  const findings = [];
  vi.spyOn(match.coach.scout, 'observe').mockImplementation(() => findings.splice(0));
  match.call(1, 'play_on');
  const stoppage = (time) => {
    match.call(time, 'offside_r');
    for (let step = 0; step < 30; step++) match.see(time);
    match.call(time + 1, 'play_on');
  };
  return { ...match, stoppage, find: (...events) => findings.push(...events) };
}

export const freeform = (text) => `(freeform "${text}")`;
