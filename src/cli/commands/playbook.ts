import type { Command } from 'commander';
import { addCommands, type Listing } from '../command-list.ts';

const SUBCOMMANDS: Record<string, Listing> = {
  learn: {
    summary: 'play matches to find the best tactic against each opponent',
    load: () => import('./playbook/learn.ts'),
  },
  play: {
    summary: 'play matches that "playbook learn --plan" has planned, on any machine',
    load: () => import('./playbook/play.ts'),
  },
  show: {
    summary: 'show each tactic against each opponent, and what is still unknown',
    load: () => import('./playbook/show.ts'),
  },
};

export function define(command: Command, words: string[]): Promise<void> {
  return addCommands(command, SUBCOMMANDS, words);
}
