// The distances beside SciPy, KDEpy and POT, and the commands built on them.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Touchline from '../../src/index.ts';
import { formatCsv } from '../../src/support/csv.ts';
import { Random } from '../../src/support/random.ts';
import type { Bench, Timing } from './harness.ts';

type Library = typeof Touchline;
type Kicks = Touchline.KickPoint[];

const REFERENCE = resolve('../shared/reference');
const MATCH = 'samples/match.rcg.gz';
const PROFILES = 'samples/profiles';
const PEERS = {
  js: ['js KDEpy', 'js scipy'],
  l2: ['l2 scipy'],
  emd: ['emd POT, equal totals'],
  'partial-emd': ['emd POT'],
};

/** A table of any size in a team's style: its kicks drawn again, each moved a little. */
function resampled(kicks: Kicks, count: number, random: Random): Kicks {
  return Array.from({ length: count }, () => {
    const { x, y, length } = random.pick(kicks);
    return { x: x + random.normal(), y: y + random.normal(), length: length * random.between(0.9, 1.1) };
  });
}

function saveTable(path: string, kicks: Kicks): string {
  writeFileSync(path, formatCsv([['x', 'y', 'length'], ...kicks.map(({ x, y, length }) => [x, y, length])]));
  return path;
}

/** The fastest Python route to each distance, by the reference script's own best of three. */
function peerTimes(
  bench: Bench,
  files: string[],
): ((metric: keyof typeof PEERS) => Timing & { name: string }) | undefined {
  const script = [join(REFERENCE, 'distances.py'), ...files, '--time'];
  const { status, stdout } = spawnSync(process.env.PYTHON ?? 'python3', script, { encoding: 'utf8' });
  if (status !== 0)
    return void bench.skip('the peers need ../shared/reference, and PYTHON with SciPy, KDEpy and POT');
  const times = JSON.parse(stdout) as Record<string, { seconds: number }>;
  return (metric) =>
    PEERS[metric]
      .map((route) => ({ name: route.split(/[ ,]/)[1], ms: 1000 * times[route].seconds }))
      .sort((a, b) => a.ms - b.ms)[0];
}

async function distances(
  bench: Bench,
  touchline: Library,
  input: string,
  files: string[],
  withPeer: boolean,
) {
  const [a, b] = files.map(touchline.readKickTable);
  const peer = withPeer ? peerTimes(bench, files) : undefined;
  const runs = a.length > 10_000 ? 1 : 3;
  for (const metric of ['js', 'l2', 'emd', 'partial-emd'] as const) {
    const work = () => touchline.kickDistance(metric, a, b);
    // A small table is done before the compiler has seen much of the code.
    if (a.length < 1000) await bench.call(work, 30);
    const ours = await bench.call(work, metric.endsWith('emd') ? runs : 3);
    bench.report({ job: `kickDistance ${metric}`, input, ours, peer: peer?.(metric) });
  }
  bench.report({ job: 'compare', input, ours: bench.command(['compare', ...files], runs) });
}

async function verdicts(
  bench: Bench,
  { Density, quickJensenShannon }: Library,
  styles: Kicks[],
  random: Random,
) {
  for (const size of [500, 2500, 25_000]) {
    const tables = Array.from({ length: 100 }, (_, index) =>
      resampled(styles[index % styles.length], size, random),
    );
    let stored: Touchline.Density[] = [];
    const prepare = () =>
      (stored = tables.map((kicks) => new Density(kicks))).forEach((density) => density.prepare());
    bench.report({
      job: 'Density.prepare',
      input: `100 tables of ${size}`,
      ours: await bench.call(prepare, 3),
    });
    const verdict = () => {
      const live = new Density(styles[0].slice(0, 500));
      return stored.map((density) => quickJensenShannon(live, density));
    };
    bench.report({
      job: 'quickJensenShannon',
      input: `500 new kicks, 100 tables of ${size}`,
      ours: await bench.call(verdict),
    });
  }
}

async function groups(bench: Bench, touchline: Library, styles: Kicks[], random: Random) {
  const page = join(bench.folder, 'report.html');
  for (const count of [3, 10, 100]) {
    const folder = join(bench.folder, `tables-${count}`);
    mkdirSync(folder);
    const tables = Array.from({ length: count }, (_, index) =>
      resampled(styles[index % styles.length], 500, random),
    );
    const files = tables.map((kicks, index) => saveTable(join(folder, `${index}.csv`), kicks));
    const input = `${count} tables of 500`;
    const cluster = () => touchline.clusterTree(touchline.distanceMatrix('js', tables));
    bench.report({ job: 'distanceMatrix js, clusterTree', input, ours: await bench.call(cluster, 3) });
    bench.report({ job: 'cluster', input, ours: bench.command(['cluster', ...files], 2) });
    bench.report({ job: 'report', input, ours: bench.command(['report', ...files, '-o', page], 2) });
  }
  for (const count of [1, 10, 100]) {
    const names = [...'ABCDEFG'];
    const files = Array.from({ length: count }, (_, index) => {
      const rows = names.map((name, i) => [
        name,
        ...names.map((_, j) => (j > i ? 1 + random.below(9) : null)),
      ]);
      writeFileSync(join(bench.folder, `answers-${index}.csv`), formatCsv([['', ...names], ...rows]));
      return join(bench.folder, `answers-${index}.csv`);
    });
    bench.report({
      job: 'survey score',
      input: `${count} matrices of 7 teams`,
      ours: bench.command(['survey', 'score', ...files], 3),
    });
  }
}

export default async function run(bench: Bench): Promise<void> {
  // The built library, since the loader that runs this file slows calls between modules.
  const touchline = (await import(pathToFileURL('dist/index.js').href)) as Library;
  const random = new Random(1);
  const teams = await touchline.readTeams([], 2, { profiles: PROFILES });
  const styles = teams.map(({ kicks }) => kicks);
  const pair = (size: number) =>
    [0, styles.length - 1].map((team) =>
      saveTable(join(bench.folder, `${team}-${size}.csv`), resampled(styles[team], size, random)),
    );
  for (const size of [250, 2500, 25_000])
    await distances(bench, touchline, `2 tables of ${size}`, pair(size), size < 10_000);
  const [match, profile] = [resampled(styles[0], 400, random), resampled(styles[1], 2500, random)];
  const usual = [
    saveTable(join(bench.folder, 'match.csv'), match),
    saveTable(join(bench.folder, 'profile.csv'), profile),
  ];
  await distances(bench, touchline, 'a match of 400, a profile of 2500', usual, true);
  for (const team of existsSync(REFERENCE) ? ['Cyrus2DBase', 'WingLeft'] : []) {
    const files = ['HELIOS_base', team].map((name) => join(REFERENCE, 'kicks', `${name}.csv`));
    await distances(bench, touchline, `HELIOS_base, ${team}`, files, true);
  }
  await verdicts(bench, touchline, styles, random);
  await groups(bench, touchline, styles, random);

  const out = ['--profiles', PROFILES, '-o', join(bench.folder, 'sample.html')];
  bench.report({
    job: 'report',
    input: 'the sample match',
    ours: bench.command(['report', MATCH, ...out], 3),
  });
  bench.report({ job: 'report', input: 'the sample profiles', ours: bench.command(['report', ...out], 3) });
  bench.report({
    job: 'survey write',
    input: 'the sample match and profiles',
    ours: bench.command(['survey', 'write', `${MATCH}:l`, ...out], 2),
  });
  const corpus = resolve('../shared/matches/corpus');
  if (!existsSync(corpus)) return bench.skip('experiment needs ../shared/matches/corpus');
  bench.report({
    job: 'experiment',
    input: '47 logs, 1,080 distances',
    ours: bench.command(['experiment', corpus, '--against', 'HELIOS_base'], 1),
  });
}
