import { chmodSync, existsSync, mkdtempSync, readdirSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { readPlaybook } from '../coach/playbook/playbook.ts';
import { fileError, TouchlineError } from '../support/errors.ts';
import { kindOf } from '../support/path-kind.ts';
import { makeWritableFolder } from '../support/save-file.ts';
import { assemble, type Contents } from './assemble.ts';
import { checkPackedFolder, type CheckOptions, type CheckReport } from './check.ts';
import { isWithin } from './copy-tree.ts';
import { isPacked } from './team-conf.ts';

export interface PackOptions extends Contents, CheckOptions {
  out: string;
  /** Replaces a folder that was packed earlier. */
  replace?: boolean;
}

function checkPlace({ source, out, replace }: PackOptions): void {
  if (kindOf(source) !== 'folder') throw fileError(source, 'no such folder');
  if (isPacked(source))
    throw new TouchlineError('usage', `${source} is packed already; --check checks it again`);
  if (!existsSync(out) || (kindOf(out) === 'folder' && readdirSync(out).length === 0)) return;
  if (!isPacked(out)) throw fileError(out, 'is not a packed folder, and is left as it is');
  if (!replace)
    throw new TouchlineError('usage', `${out} was packed earlier; give another --out, or --replace`);
  if (isWithin(realpathSync(source), realpathSync(out)))
    throw new TouchlineError('usage', `${out} holds the team's folder, and so cannot be replaced`);
}

/** Makes the folder that a tournament's organisers ask for. It appears only once it has passed its check. */
export async function packTeam(options: PackOptions): Promise<CheckReport> {
  checkPlace(options);
  if (options.playbook !== undefined) readPlaybook(options.playbook);
  makeWritableFolder(dirname(options.out));
  const named = join(realpathSync(dirname(resolve(options.out))), basename(resolve(options.out)));
  const out = existsSync(named) ? realpathSync(named) : named;
  const draft = mkdtempSync(join(dirname(out), '.packing-'));
  try {
    chmodSync(draft, 0o755);
    assemble(draft, options, (path) => path === draft || path === out);
    const report = await checkPackedFolder(draft, options);
    checkPlace(options);
    rmSync(out, { recursive: true, force: true });
    renameSync(draft, out);
    return report;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
