import type { Command } from 'commander';

export interface Listing {
  summary: string;
  /** A command's file is loaded only when it runs, so that no command pays for another's libraries. */
  load: () => Promise<{ define: (command: Command, words: string[]) => void | Promise<void> }>;
}

export const COMMANDS: Record<string, Listing> = {
  demo: {
    summary: 'replay a bundled match against bundled profiles',
    load: () => import('./commands/demo.ts'),
  },
  replay: { summary: 'run the coach over a log or a recording', load: () => import('./commands/replay.ts') },
  profile: {
    summary: 'build, list, show, merge and remove profiles',
    load: () => import('./commands/profile.ts'),
  },
  evaluate: {
    summary: 'measure on your own logs how well teams are identified',
    load: () => import('./commands/evaluate.ts'),
  },
  kicks: {
    summary: 'list the touches, kicks and sequences in logs',
    load: () => import('./commands/kicks.ts'),
  },
  events: {
    summary: 'list the passes, shots, goals and other events in logs',
    load: () => import('./commands/events.ts'),
  },
  stats: {
    summary: "give an archive's results, totals and league table",
    load: () => import('./commands/stats.ts'),
  },
  coach: {
    summary: "join a match as a team's online coach",
    load: () => import('./commands/coach.ts'),
  },
  match: {
    summary: 'play matches between two teams on a local server, with the coach',
    load: () => import('./commands/match.ts'),
  },
  playbook: {
    summary: 'find the best tactic against each opponent, and show the evidence',
    load: () => import('./commands/playbook.ts'),
  },
  report: {
    summary: 'draw a match or a set of profiles as one HTML page',
    load: () => import('./commands/report.ts'),
  },
  compare: {
    summary: 'rank teams by their distance from a target: JS, L2 and EMD',
    load: () => import('./commands/compare.ts'),
  },
  cluster: {
    summary: 'group teams or matches by how they play',
    load: () => import('./commands/cluster.ts'),
  },
  survey: {
    summary: "check the distances against people's judgement",
    load: () => import('./commands/survey.ts'),
  },
  experiment: {
    summary: 'test whether each distance finds a team from its other matches',
    load: () => import('./commands/experiment.ts'),
  },
  pk: {
    summary: 'train, measure and field penalty takers and goalies',
    load: () => import('./commands/pk.ts'),
  },
  pack: {
    summary: 'make and check the team folder for a tournament',
    load: () => import('./commands/pack.ts'),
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
