import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { loadCoachSettings } from '../../src/cli/coach-settings.ts';
import { coachSettings } from '../../src/coach/settings.ts';
import { TouchlineError } from '../../src/support/errors.ts';
import { scratch } from '../support/cli.ts';

function load(text) {
  const config = join(scratch(), 'coach.json');
  writeFileSync(config, text);
  return loadCoachSettings({ config });
}

it('ships the defaults in config/coach.json', () => {
  expect(loadCoachSettings({})).toEqual(coachSettings());
});

it('reads a file as Windows saves it', () => {
  expect(load('\uFEFF{\r\n"lineUp": {"goalieType": 3}\r\n}\r\n').lineUp).toMatchObject({
    goalieType: 3,
    enabled: true,
  });
});

it('lets the command line switch a duty off', () => {
  expect(loadCoachSettings({ advice: false }).advice.enabled).toBe(false);
});

it.each([
  [{ lineup: {} }, /unknown setting "lineup"; did you mean "lineUp"/],
  [{ lineUp: { order: [2, 2] } }, /lineUp.order: a shirt number is listed twice/],
  [{ version: 2 }, /needs a newer Touchline/],
  [{ advice: { opponents: { X: { freeform: 'a=b' } } } }, /advice.opponents.X.freeform: .* not "="/],
  [{ advice: { opponents: { unknown: { clang: ['(rule (on))'] } } } }, /unknown.clang.0: found \)/],
])('names the place and cause in %j', (settings, message) => {
  expect(() => load(JSON.stringify(settings))).toThrow(message);
});

it('gives settings or a typed error for any damaged file', () => {
  const text = JSON.stringify(coachSettings({ advice: { opponents: { A: { clang: ['(delete all)'] } } } }));
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(3), fc.string({ maxLength: 2 }), (at, cut, added) => {
      try {
        expect(load(text.slice(0, at) + added + text.slice(at + cut)).version).toBe(1);
      } catch (error) {
        expect(error).toBeInstanceOf(TouchlineError);
      }
    }),
  );
});

it('opens the released settings whole', () => {
  const config = 'test/fixtures/released/coach.json';
  expect(loadCoachSettings({ config })).toMatchObject(JSON.parse(readFileSync(config, 'utf8')));
});
