import type { Command } from 'commander';
import { addCommands, type Listing } from '../command-list.ts';

const SUBCOMMANDS: Record<string, Listing> = {};

export function define(command: Command, words: string[]): Promise<void> {
  return addCommands(command, SUBCOMMANDS, words);
}
