import type { Command } from 'commander';
import { jsonOption, profilesOption, repeated } from '../options.ts';

export interface ProfileOptions {
  profiles: string;
  json?: boolean;
  against?: string[];
  goals?: boolean;
}

export function define(profile: Command): void {
  const subcommand = (usage: string, summary: string) =>
    profile.command(usage).description(summary).addOption(profilesOption()).addOption(jsonOption());
  subcommand('build <logs...>', 'add the matches in logs and folders to profiles')
    .option('--team <team>', 'only this team: its name, l or r (may be repeated)', repeated)
    .option('--name <label>', "store the chosen teams' matches under this one name")
    .action(async (logs: string[], options: ProfileOptions) =>
      (await import('./profile/change.ts')).build(logs, options),
    );
  subcommand('list', 'list the stored profiles').action(async (options: ProfileOptions) =>
    (await import('./profile/view.ts')).list(options),
  );
  subcommand('show <name>', 'describe how a profile plays, and list its matches')
    .option('--against <team>', 'only the matches against this opponent (may be repeated)', repeated)
    .option('--goals', "print every goal's move, not only a few")
    .action(async (name: string, options: ProfileOptions) =>
      (await import('./profile/view.ts')).show(name, options),
    );
  subcommand('merge <sources...>', 'add the matches of other profile folders, files or stored profiles')
    .option('--name <label>', 'store them all under this one name')
    .action(async (sources: string[], options: ProfileOptions) =>
      (await import('./profile/change.ts')).merge(sources, options),
    );
  subcommand('remove <name>', 'remove a profile, or some of its matches')
    .option('--match <id>', 'remove only this match: its id or file name (may be repeated)', repeated)
    .action(async (name: string, options: ProfileOptions) =>
      (await import('./profile/change.ts')).remove(name, options),
    );
}
