import type { Command } from 'commander';
import { addCommands, type Listing } from '../command-list.ts';

const SUBCOMMANDS: Record<string, Listing> = {
  team: {
    summary: "field our players for any server's shoot-out",
    load: () => import('./pk/team.ts'),
  },
  shootout: {
    summary: "play two teams' shoot-outs on the real server",
    load: () => import('./pk/shootout.ts'),
  },
};

export function define(command: Command, words: string[]): Promise<void> {
  return addCommands(command, SUBCOMMANDS, words);
}
