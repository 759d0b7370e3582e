// The fixtures are two short runs, on seed 7, as release 0.1.0 wrote them.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  loadPenaltySettings,
  readPolicy,
  readShootoutPolicy,
  readShootoutSettings,
} from '../../src/index.ts';
import { scratch, touchline } from '../support/cli.ts';

const stored = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

describe.each([
  ['spot', 'checkpoint.json', loadPenaltySettings, readPolicy],
  ['shootout', 'shootout-training.json', readShootoutSettings, readShootoutPolicy],
])('a released %s run', (task, checkpoint, readSettings, readItsPolicy) => {
  const released = join('test/fixtures/released', task);
  const preset = join(released, 'preset.json');
  const train = (out) => touchline(['pk', 'train', '--preset', preset, '--seed', '7', '--out', out]);
  const contents = (folder) => [{ ...stored(folder, checkpoint), seconds: 0 }, stored(folder, 'policy.json')];

  test('has a preset and a policy that open whole', () => {
    expect(readSettings(preset)).toMatchObject(stored(preset));
    expect(readItsPolicy(released)).toEqual(stored(released, 'policy.json'));
  });

  test('is taken up with nothing lost', async () => {
    const out = scratch();
    cpSync(released, out, { recursive: true });
    expect(await train(out)).toMatchObject({ status: 0, stderr: expect.stringMatching(/note: .* episodes/) });
    expect(contents(out)).toEqual(contents(released));
  });

  test('is what the same seed trains today', async () => {
    const out = scratch();
    await train(out);
    expect(contents(out)).toEqual(contents(released));
  });
});
