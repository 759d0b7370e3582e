// Runs every *.bench.ts beside this file, or those named as arguments, and prints Markdown tables.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Bench, type Row, type Timing } from './harness.ts';

const time = ({ ms }: Timing) =>
  ms >= 1000 ? `${(ms / 1000).toPrecision(3)} s` : `${Number(ms.toPrecision(3))} ms`;

function printRow({ job, input, ours, peer }: Row): void {
  const memory = ours.megabytes ? `${ours.megabytes.toFixed(0)} MB` : '';
  const beside = peer ? `${peer.name}: ${time(peer)} | ${Number((peer.ms / ours.ms).toPrecision(3))}` : ' | ';
  console.log(`| ${job} | ${input} | ${time(ours)} | ${memory} | ${beside} |`);
}

const wanted = process.argv.slice(2);
const suites = readdirSync(import.meta.dirname).flatMap((file) => /^(.*)\.bench\.ts$/.exec(file)?.[1] ?? []);
const folder = mkdtempSync(join(tmpdir(), 'touchline-bench-'));
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);
try {
  for (const suite of suites.filter((name) => wanted.length === 0 || wanted.includes(name))) {
    const skipped: string[] = [];
    const { default: run } = (await import(`./${suite}.bench.ts`)) as { default: (bench: Bench) => unknown };
    console.log(
      `\n## ${suite}\n\n| Job | Input | Time | Peak memory | Peer | Peer's time ÷ ours |\n|-|-|-:|-:|-|-:|`,
    );
    await run(new Bench(folder, printRow, (reason) => skipped.push(reason)));
    for (const reason of skipped) console.log(`\nSkipped: ${reason}`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
