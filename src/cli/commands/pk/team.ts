import type { Command } from 'commander';
import { brainsOf, shootoutPolicy } from '../../../penalty/shootout/policy.ts';
import { OWN_TEAM_NAME } from '../../../penalty/shootout/real/team-commands.ts';
import { fieldShootoutTeam } from '../../../penalty/shootout/real/team.ts';
import { interruptSignal } from '../../interrupt.ts';
import { integerBetween } from '../../options.ts';
import { outliveOutput, printNote } from '../../output.ts';

interface Options {
  team: string;
  host: string;
  port: number;
  policy?: string;
}

export function define(command: Command): void {
  outliveOutput(() => undefined);
  command
    .option('-t, --team <name>', "the team's name", OWN_TEAM_NAME)
    .option('-h, --host <host>', "the server's host", 'localhost')
    .option('-p, --port <port>', "the server's port for players", integerBetween(1, 65535), 6000)
    .option('--policy <policy>', 'a trained shoot-out policy, or "scripted" (default: the shipped policy)')
    .action(({ team, host, port, policy }: Options) =>
      fieldShootoutTeam({
        name: team,
        host,
        port,
        brains: brainsOf(shootoutPolicy(policy)),
        signal: interruptSignal(),
        onJoined: (side) =>
          printNote(`${team} is on the ${side === 'l' ? 'left' : 'right'}, waiting for the shoot-out`),
        onLost: (unum, cause) => printNote(`playing on without no. ${unum}: ${cause}`),
      }),
    );
}
