import { existsSync } from 'node:fs';
import { Option, type Command } from 'commander';
import type { Contents } from '../../pack/assemble.ts';
import { checkPackedFolder, type CheckReport } from '../../pack/check.ts';
import { packTeam, type PackOptions } from '../../pack/pack.ts';
import { shootoutPolicy } from '../../penalty/shootout/policy.ts';
import { TouchlineError } from '../../support/errors.ts';
import { interruptSignal } from '../interrupt.ts';
import { integerBetween, jsonOption, repeated } from '../options.ts';
import { plain, print, printJson, printNote } from '../output.ts';

interface Flags extends Omit<PackOptions, 'source' | 'out' | 'relay'> {
  out?: string;
  relay?: boolean;
  take?: NonNullable<Contents['relay']>['take'];
  policy?: string;
  check?: boolean;
  json?: boolean;
}

const COACH_OPTIONS = ['profiles', 'playbook', 'config', 'teamGraphic'];
const PACKING_OPTIONS = [
  ...COACH_OPTIONS,
  ...'out replace team player goalie lib ownCoach relay take policy node'.split(' '),
];

export function define(command: Command): void {
  command
    .argument('<dir>', "the team's folder, with its programs and data")
    .option('-o, --out <dir>', 'the folder to make')
    .option('--replace', 'replace a folder that was packed earlier')
    .option('-t, --team <name>', "the team's name (default: teamname in its scripts)")
    .option(
      '--player <command>',
      "one player's command, with {host}, {port} and {team} (default: by its scripts)",
    )
    .option('--goalie <command>', "the goalie's command (default: the player's, with -g)")
    .option('--lib <dir>', "also look here for the team's shared libraries; may be repeated", repeated)
    .option('--profiles <dir>', "the coach's profiles (default: ./profiles, if it is there)")
    .option('--playbook <file>', "the coach's playbook")
    .option('--config <file>', "the coach's settings")
    .option('--team-graphic <file>', "the team's logo, in XPM")
    .addOption(
      new Option(
        '--own-coach [command]',
        "keep the team's coach; a command has {host} and {coachPort}",
      ).conflicts(COACH_OPTIONS),
    )
    .option('--relay', 'put each player behind a relay, so that ours play the shoot-out')
    .addOption(
      new Option('--take <part>', 'what the relays take over (default: both)')
        .choices(['goalie', 'kickers', 'both'])
        .implies({ relay: true }),
    )
    .addOption(new Option('--policy <policy>', "the relays' policy, as in pk team").implies({ relay: true }))
    .option('--node <file>', 'the Node program to pack (default: the one that is running)')
    .option('--no-node', "rely on the organisers' Node")
    .addOption(new Option('--check', 'only check <dir>, which was packed earlier').conflicts(PACKING_OPTIONS))
    .option(
      '--rcssserver <path>',
      'the server for the check (default: RCSSSERVER, else from PATH, else none)',
    )
    .option('--seconds <n>', "the length of the check's match; 0 for none", integerBetween(0, 3000), 60)
    .addOption(jsonOption())
    .action(pack);
}

function printReport(folder: string, { team, coach, relay, asOtherUser, match }: CheckReport): void {
  const relays = relay
    ? `relays for ${relay === 'both' ? 'goalie and kickers' : `the ${relay}`}`
    : 'no relays';
  print(
    plain(
      `${folder} fields ${team}, with ${coach === 'own' ? 'its own' : "Touchline's"} coach and ${relays}.`,
    ),
  );
  const user = asOtherUser ? 'as another user' : 'as this user (root can check as another)';
  print(`From a read-only copy, ${user}, each client logged in, stayed in the foreground and ended on kill.`);
  if (match)
    print(
      `All eleven played ${match.seconds} s on the server: ${match.goals.l} : ${match.goals.r} against players who stand still.`,
    );
}

async function pack(source: string, flags: Flags): Promise<void> {
  const { out, check, take = 'both' } = flags;
  const options = { ...flags, signal: interruptSignal(), onNote: printNote };
  const finish = (folder: string, report: CheckReport) =>
    flags.json ? printJson({ folder, ...report }) : printReport(folder, report);
  if (check) return finish(source, await checkPackedFolder(source, options));
  if (out === undefined) throw new TouchlineError('usage', 'name the folder to make with --out');
  const profiles = flags.profiles ?? (existsSync('profiles') ? 'profiles' : undefined);
  const relay = flags.relay ? { take, policy: shootoutPolicy(flags.policy) } : undefined;
  finish(out, await packTeam({ ...options, source, out, profiles, relay }));
}
