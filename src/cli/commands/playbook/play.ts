import type { Command } from 'commander';
import { playPlanned } from '../../../playbook/play-trials.ts';
import { messageOf } from '../../../support/errors.ts';
import { interruptSignal } from '../../interrupt.ts';
import { jsonOption } from '../../options.ts';
import { printError, printNote } from '../../output.ts';
import { printTrial } from '../../playbook-view.ts';
import { addSeriesOptions, type SeriesFlags } from '../../series-options.ts';

export function define(command: Command): void {
  command.argument('<files...>', 'planned matches, which hold shell commands: play only your own');
  addSeriesOptions(command)
    .addOption(jsonOption())
    .action((files: string[], options: SeriesFlags & { json?: boolean }) =>
      playPlanned(files, {
        ...options,
        signal: interruptSignal(),
        onNote: printNote,
        onResult: (result) => printTrial(result, options.json),
        onFailure: (error) => printError(messageOf(error)),
      }),
    );
}
