import type { Command } from 'commander';

interface Listing {
  summary: string;
  /** A command's file is loaded only when it runs, so that no command pays for another's libraries. */
  load: () => Promise<{ define: (command: Command) => void }>;
}

export const COMMANDS: Record<string, Listing> = {};
