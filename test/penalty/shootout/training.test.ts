import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SHOOTOUT_RUNS } from '../../../src/penalty/shootout/learning/shootout-run.ts';
import { readShootoutSettings } from '../../../src/penalty/shootout/learning/settings.ts';
import { readShootoutPolicy } from '../../../src/penalty/shootout/policy.ts';
import { TouchlineError } from '../../../src/support/errors.ts';
import { readJsonFile } from '../../../src/support/json-file.ts';
import { jsonLines, scratch, touchline } from '../../support/cli.ts';

const train = (out, ...more) =>
  touchline(['pk', 'train', '--preset', 'shootout', '--episodes', '4', '--out', out, ...more]);
const text = (...path) => readFileSync(join(...path), 'utf8');

describe('pk train --preset shootout', () => {
  it('ends the same on one thread, and after a break', async () => {
    const [whole, broken] = [scratch(), scratch()];
    const { stdout } = await train(whole, '--json');
    expect(jsonLines(stdout).at(-1)).toMatchObject({ episodes: 4 });
    const checkpoint = JSON.parse(text(whole, 'shootout-training.json'));
    checkpoint.rounds.length = 1;
    writeFileSync(join(broken, 'shootout-training.json'), JSON.stringify(checkpoint));
    expect((await train(broken, '--jobs', '1')).stderr).toContain('resuming after 1 episodes');
    expect(text(broken, 'policy.json')).toBe(text(whole, 'policy.json'));

    const evaluated = await touchline(['pk', 'eval', whole, '--episodes', '1', '--json']);
    expect(jsonLines(evaluated.stdout).map(({ role }) => role)).toContain('goalie');
  });

  it("keeps another run's files unless told to restart", async () => {
    const out = scratch();
    await train(out);
    const before = text(out, 'policy.json');
    expect(await train(out, '--seed', '2')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--restart'),
    });
    rmSync(join(out, 'shootout-training.json'));
    expect((await train(out)).status).toBe(2);
    expect(text(out, 'policy.json')).toBe(before);
    await train(out, '--seed', '2', '--restart');
    expect(text(out, 'policy.json')).not.toBe(before);
  });

  it('refuses options that it would ignore', async () => {
    expect(await train(scratch(), '--server', 'real')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^error: --server does not apply.*pk shootout\n$/),
    });
  });
});

describe('stored files', () => {
  const policy = readShootoutPolicy();
  const settings = readShootoutSettings();
  const result = (role) => ({ network: policy[role], won: 1 });
  const rounds = [{ duels: 1, kicker: result('kicker'), goalie: result('goalie') }];
  const checkpoint = { format: 'touchline-shootout-training', version: 1, seed: 1, settings, rounds };

  function reading(read, content) {
    const path = join(scratch(), 'file.json');
    writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
    return () => read(path);
  }

  it('ships the policy of the two runs that the manual gives', () => {
    const general = readShootoutSettings('config/shootout-general.json');
    expect(policy).toMatchObject({ seed: 1, episodes: settings.episodes + general.episodes });
    expect(policy.kicker.layers.slice(1, -1)).toEqual(settings.hiddenLayers);
  });

  it('names what is wrong', () => {
    expect(reading(readShootoutPolicy, { ...policy, version: 3 })).toThrow(/needs a newer Touchline/);
    expect(reading(readShootoutPolicy, settings)).toThrow(/not a shoot-out policy/);
    const cut = { ...policy.kicker, weights: policy.kicker.weights.slice(1) };
    expect(reading(readShootoutPolicy, { ...policy, kicker: cut })).toThrow(/kicker: the number of weights/);
    expect(reading(readShootoutSettings, { ...settings, episods: 5 })).toThrow(/did you mean "episodes"/);
  });

  it.each([
    ['policy', readShootoutPolicy, policy],
    ['preset', readShootoutSettings, settings],
    ['checkpoint', (path) => readJsonFile(path, SHOOTOUT_RUNS.shape), checkpoint],
  ])('gives a result or a typed error for any damage to a %s', (_, read, value) => {
    const source = JSON.stringify(value);
    const place = fc.oneof(fc.nat(300), fc.nat(source.length));
    const patch = fc.oneof(fc.string({ maxLength: 3 }), fc.constantFrom('null', '1e999', '[]', '-'));
    fc.assert(
      fc.property(place, fc.nat(8), patch, fc.boolean(), (at, length, inserted, truncate) => {
        const attempt = reading(
          read,
          source.slice(0, at) + (truncate ? '' : inserted + source.slice(at + length)),
        );
        let outcome;
        try {
          outcome = JSON.stringify(attempt());
        } catch (error) {
          return void expect(error).toBeInstanceOf(TouchlineError);
        }
        expect(outcome).not.toMatch(/[:,[]null/);
      }),
    );
  });
});
