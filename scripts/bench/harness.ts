import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export interface Timing {
  ms: number;
  /** Peak resident memory of a whole process. */
  megabytes?: number;
}

export interface Row {
  job: string;
  input: string;
  ours: Timing;
  peer?: Timing & { name: string };
}

/** What each `*.bench.ts` gets. Its default export is `(bench: Bench) => Promise<void> | void`. */
export class Bench {
  constructor(
    /** A scratch folder, shared by all cases and removed at the end. */
    readonly folder: string,
    readonly report: (row: Row) => void,
    /** Says why a case or a peer cannot run here. */
    readonly skip: (reason: string) => void,
  ) {}

  /** The fastest of several runs of a Node process, which is the run least disturbed by other load. */
  node(args: string[], runs = 5, before?: () => void): Timing {
    const record = join(this.folder, 'peak-memory');
    const timings = Array.from({ length: runs }, () => {
      before?.();
      const start = performance.now();
      const { status, stderr } = spawnSync(
        process.execPath,
        ['--require', resolve('scripts/bench/peak-memory.cjs'), ...args],
        {
          stdio: ['ignore', 'ignore', 'pipe'],
          env: { ...process.env, PEAK_MEMORY_FILE: record },
        },
      );
      const ms = performance.now() - start;
      if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr.toString()}`);
      return { ms, megabytes: Number(readFileSync(record, 'utf8')) / 1024 };
    });
    return {
      ms: Math.min(...timings.map(({ ms }) => ms)),
      megabytes: Math.max(...timings.map(({ megabytes }) => megabytes)),
    };
  }

  /** A whole `touchline` command. `before` runs, untimed, ahead of each run. */
  command(args: string[], runs?: number, before?: () => void): Timing {
    return this.node([resolve('dist/touchline.js'), ...args], runs, before);
  }

  /** The fastest of several calls in this process. */
  async call(work: () => unknown, runs = 5): Promise<Timing> {
    let ms = Infinity;
    for (let run = 0; run < runs; run++) {
      const start = performance.now();
      await work();
      ms = Math.min(ms, performance.now() - start);
    }
    return { ms };
  }
}
