// Choosing matches and drawing the evidence, on made-up results.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'd3-array';
import { coachSettings } from '../../src/coach/settings.ts';
import { termsOf, TrialFolder } from '../../src/playbook/trials.ts';
import { Random } from '../../src/support/random.ts';
import type { Bench } from './harness.ts';

const TEAM = 'true {port}';

export default function run(bench: Bench): void {
  const random = new Random(1);
  for (const [opponents, tacticCount, matches] of [
    [2, 3, 10],
    [5, 10, 400],
    [20, 25, 2000],
  ]) {
    const out = join(bench.folder, `playbook-${matches}`);
    const tactics = range(tacticCount).map((index) => ({
      name: `t${index}`,
      tactic: { settings: { line: -index, press: random.below(10) } },
    }));
    for (let round = 1; round <= matches; round++) {
      const opponent = `Rival${random.below(opponents)}`;
      new TrialFolder(out).save({
        ...{ opponent, ...random.pick(tactics), ...termsOf(opponent, round, 1) },
        ...{ team: TEAM, against: TEAM, server: {}, coach: coachSettings(), seconds: 0 },
        goals: { ours: random.below(4), theirs: random.below(8) },
      });
    }
    const source = join(out, 'tactics.json');
    const byName = Object.fromEntries(tactics.map(({ name, tactic }) => [name, tactic]));
    writeFileSync(
      source,
      JSON.stringify({ format: 'touchline-playbook', version: 1, tactics: byName, default: 't0' }),
    );
    const rivals = range(opponents).flatMap((index) => ['--against', `Rival${index}=${TEAM}`]);
    const learn = ['playbook', 'learn', '--team', TEAM, ...rivals, '--playbook', source, '--out', out];
    const input = `${opponents} opponents, ${tacticCount} tactics, ${matches} matches`;
    const time = (job: string, args: string[]) => bench.report({ job, input, ours: bench.command(args, 1) });
    time('`playbook learn --matches 0`', [...learn, '--matches', '0']);
    time('`playbook learn --plan 10`', [...learn, '--plan', '10']);
    time('`playbook show -o`', ['playbook', 'show', out, '-o', join(out, 'page.html')]);
  }
}
