import type { Command } from 'commander';
import { addCommands, type Listing } from '../command-list.ts';

const SUBCOMMANDS: Record<string, Listing> = {
  write: {
    summary: 'write the questionnaire, an offline page, and its key',
    load: () => import('./survey/write.ts'),
  },
  score: {
    summary: 'score saved answers or CSV matrices, and relate them to the distances',
    load: () => import('./survey/score.ts'),
  },
  correlate: {
    summary: "relate people's ranks to each distance's, from one table",
    load: () => import('./survey/correlate.ts'),
  },
};

export function define(command: Command, words: string[]): Promise<void> {
  return addCommands(command, SUBCOMMANDS, words);
}
