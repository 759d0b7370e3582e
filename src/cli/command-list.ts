import type { Command } from 'commander';

export interface Listing {
  summary: string;
  /** A command's file is loaded only when it runs, so that no command pays for another's libraries. */
  load: () => Promise<{ define: (command: Command, words: string[]) => void | Promise<void> }>;
}

export const COMMANDS: Record<string, Listing> = {
  profile: {
    summary: 'build, list, show, merge and remove profiles',
    load: () => import('./commands/profile.ts'),
  },
  evaluate: {
    summary: 'measure on your own logs how well teams are identified',
    load: () => import('./commands/evaluate.ts'),
  },
  kicks: { summary: "list a log's touches, kicks and sequences", load: () => import('./commands/kicks.ts') },
  coach: {
    summary: "join a match as a team's online coach",
    load: () => import('./commands/coach.ts'),
  },
  match: {
    summary: 'play matches between two teams on a local server, with the coach',
    load: () => import('./commands/match.ts'),
  },
  pk: {
    summary: 'train, measure and field penalty takers and goalies',
    load: () => import('./commands/pk.ts'),
  },
};

/** Lists commands under `parent`, and defines the one that `words`, the rest of the command line, names. */
export async function addCommands(
  parent: Command,
  listings: Record<string, Listing>,
  words: string[],
): Promise<void> {
  const [wanted, ...rest] = words[0] === 'help' ? words.slice(1) : words;
  for (const [name, { summary, load }] of Object.entries(listings)) {
    const command = parent.command(name).description(summary);
    if (name === wanted) await (await load()).define(command, rest);
  }
}
