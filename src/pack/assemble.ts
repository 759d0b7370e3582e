import { chmodSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { loadProfiles, profilePath } from '../store/profile-folder.ts';
import { fileError } from '../support/errors.ts';
import { packageFile } from '../support/package-files.ts';
import { copyTree, isWithin } from './copy-tree.ts';
import { librariesOf } from './libraries.ts';
import { ADAPTED_START, teamCommands, type TeamOptions } from './team-commands.ts';
import { TEAM_CONF, teamConfText } from './team-conf.ts';

export interface Contents extends TeamOptions {
  /** Further folders in which to look for the team's shared libraries. */
  lib?: string[];
  /** For Touchline's coach: the folder of profiles, the playbook, the settings file and the logo. */
  profiles?: string;
  playbook?: string;
  config?: string;
  teamGraphic?: string;
  relay?: { take: 'goalie' | 'kickers' | 'both'; policy: object | 'scripted' };
  /** The Node program to pack, or false for none. Without it, the one that is running. */
  node?: string | false;
  onNote?: (text: string) => void;
}

const TEAM_FOLDER = 'team';

function write(path: string, text: string, mode = 0o644): void {
  try {
    writeFileSync(path, text, mode === 0o755 ? 'latin1' : 'utf8');
    chmodSync(path, mode);
  } catch (error) {
    throw fileError(path, error);
  }
}

function makeFolder(path: string): string {
  mkdirSync(path, { recursive: true });
  chmodSync(path, 0o755);
  return path;
}

/** Libraries that the team's folder does not hold go to lib/. */
function addLibraries(folder: string, files: string[], { source, lib = [], onNote }: Contents): void {
  const ownFolders = new Set(files.filter((file) => /\.so(\.\d+)*$/.test(file)).map((file) => dirname(file)));
  const programs = files.filter((file) => statSync(file).mode & 0o100);
  for (const [name, path] of librariesOf(programs, [...ownFolders, ...lib.map((each) => resolve(each))])) {
    if (path === undefined)
      onNote?.(`a program in ${source} needs ${name}, which is not found; give its folder as --lib`);
    else if (!isWithin(path, folder)) copyTree(path, join(makeFolder(join(folder, 'lib')), name));
  }
}

function addCoach(folder: string, { profiles, playbook, config, teamGraphic, onNote }: Contents): void {
  copyTree(packageFile('scripts/team/coach'), join(folder, 'coach'));
  copyTree(packageFile('dist/touchline-coach.mjs'), join(folder, 'touchline-coach.mjs'));
  copyTree(config ?? packageFile('config/coach.json'), join(folder, 'coach.json'));
  if (playbook !== undefined) copyTree(playbook, join(folder, 'playbook.json'));
  if (teamGraphic !== undefined) copyTree(teamGraphic, join(folder, 'logo.xpm'));
  const packed = makeFolder(join(folder, 'profiles'));
  const names = profiles === undefined ? [] : loadProfiles(profiles).map(({ name }) => name);
  if (names.length === 0) onNote?.('no profiles are packed, so the coach will know no opponent');
  for (const name of names) copyTree(profilePath(profiles ?? '', name), profilePath(packed, name));
}

function addNode(folder: string, node: string): void {
  const [library] = librariesOf([resolve(node)]).keys();
  if (library)
    throw fileError(
      node,
      `needs ${library}, which other machines may lack; give a build from nodejs.org as --node, or --no-node`,
    );
  copyTree(node, join(folder, 'node'));
}

/** Fills the empty `folder`. `leaveOut` is asked about each path in the team's folder. */
export function assemble(folder: string, contents: Contents, leaveOut: (path: string) => boolean): void {
  const { relay, node = process.execPath, onNote } = contents;
  const { adaptedStart, ...commands } = teamCommands(contents);
  if (relay && commands.fixed_port) {
    onNote?.(
      `the team's start script names no port, so the relays must take port ${commands.fixed_port}, and stand aside on a machine that also runs the server; --player avoids that`,
    );
  }
  if (!commands.own_coach) addCoach(folder, contents);
  addLibraries(folder, copyTree(contents.source, join(folder, TEAM_FOLDER), leaveOut), contents);
  if (adaptedStart) write(join(folder, TEAM_FOLDER, ADAPTED_START), adaptedStart, 0o755);
  for (const script of ['start', 'kill'])
    copyTree(packageFile(`scripts/team/${script}`), join(folder, script));
  const policy = relay?.policy === 'scripted' ? 'scripted' : 'policy.json';
  write(
    join(folder, TEAM_CONF),
    teamConfText({ ...commands, team_folder: TEAM_FOLDER, take: relay?.take ?? '', policy }),
  );
  if (relay) copyTree(packageFile('dist/touchline-relay.mjs'), join(folder, 'touchline-relay.mjs'));
  if (relay && policy !== 'scripted') write(join(folder, policy), `${JSON.stringify(relay.policy)}\n`);
  if (!relay && commands.own_coach) return;
  copyTree(packageFile('LICENSE'), join(folder, 'TOUCHLINE-LICENSE.txt'));
  copyTree(packageFile('dist/THIRD-PARTY-LICENSES.txt'), join(folder, 'THIRD-PARTY-LICENSES.txt'));
  if (node !== false) addNode(folder, node);
}
