import type { Command } from 'commander';
import { addCommands, type Listing } from '../command-list.ts';

const SUBCOMMANDS: Record<string, Listing> = {
  train: { summary: 'teach kickers or a goalie by Q-learning', load: () => import('./pk/train.ts') },
  eval: {
    summary: 'measure a frozen policy beside the scripted players',
    load: () => import('./pk/eval.ts'),
  },
  report: { summary: 'draw learning curves, values and shoot-outs', load: () => import('./pk/report.ts') },
  player: {
    summary: "run training's kickers or goalie as a process of their own",
    load: () => import('./pk/player.ts'),
  },
  team: {
    summary: "field our players for any server's shoot-out",
    load: () => import('./pk/team.ts'),
  },
  relay: {
    summary: "put our shoot-out players in another team's shirts",
    load: () => import('./pk/relay.ts'),
  },
  shootout: {
    summary: "play two teams' shoot-outs on the real server",
    load: () => import('./pk/shootout.ts'),
  },
};

export function define(command: Command, words: string[]): Promise<void> {
  return addCommands(command.enablePositionalOptions(), SUBCOMMANDS, words);
}
