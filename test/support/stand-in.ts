import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { afterAll } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'touchline-stand-in-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function program(name: string) {
  const outfile = join(folder, `${name}.mjs`);
  const [entryPoints, banner] = [[`test/support/stand-in/${name}.ts`], { js: `#!${process.execPath}` }];
  buildSync({ entryPoints, outfile, banner, bundle: true, format: 'esm', platform: 'node' });
  chmodSync(outfile, 0o755);
  return outfile;
}

/** Takes rcssserver's place in `--rcssserver`. */
export const standInServer = program('server');

const team = program('team');

/** The command of a team that only turns on the spot. */
export const standInTeam = (name: string, protocol = 18) => `"${team}" {port} ${name} ${protocol}`;
