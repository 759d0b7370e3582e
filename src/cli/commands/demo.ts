import type { Command } from 'commander';
import { packageFile } from '../../support/package-files.ts';
import { jsonOption } from '../options.ts';
import { printNote } from '../output.ts';
import { replay } from './replay.ts';

export function define(command: Command): void {
  command.addOption(jsonOption()).action(async ({ json }: { json?: boolean }) => {
    const [log, profiles] = [packageFile('samples/match.rcg.gz'), packageFile('samples/profiles')];
    printNote(
      'replaying a bundled match against ten profiles built from other matches; the coach never reads names',
    );
    await replay(log, { profiles, opponent: 'r', json });
    printNote(`the same by hand: touchline replay ${log} --profiles ${profiles} --opponent r`);
  });
}
