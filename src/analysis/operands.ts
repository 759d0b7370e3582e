import { basename, extname } from 'node:path';
import { sideOfTeam } from '../logs/teams.ts';
import { analyseLog, type AnalysedLog } from '../store/analyse-log.ts';
import { analyseLogs } from '../store/analyse-logs.ts';
import { profilesFrom } from '../store/build-profiles.ts';
import { loadProfile, loadProfiles, profilePath } from '../store/profile-folder.ts';
import { fileError, TouchlineError } from '../support/errors.ts';
import { readKickTable } from './kick-table.ts';
import { playOf, shortcomingOf, teamName, type TeamPlay } from './team-play.ts';
import { kindOf } from '../support/path-kind.ts';

export interface OperandOptions {
  /** The folder in which names are looked up. */
  profiles: string;
  /** Gives each match as a team of its own. */
  byMatch?: boolean;
  /** Reads a batch of logs and folders, for example with a progress bar. */
  readLogs?: (paths: readonly string[]) => Promise<AnalysedLog[]>;
  /** Takes the error of a bad operand, which is then left out. Without it, the error is thrown. */
  onError?: (error: TouchlineError) => void;
  /** Told of a log that ends early. */
  onNote?: (note: string) => void;
}

interface Operand extends TeamPlay {
  /** As the user wrote it. */
  operand: string;
  /** Whether it is a profile's. */
  stored: boolean;
}

const isTable = (operand: string) => /\.(csv|tsv|txt)$/i.test(operand);

/** A profile wins over a file of the same name, which `./NAME` still reaches. */
function isProfile(operand: string, folder: string): boolean {
  try {
    return kindOf(profilePath(folder, operand)) === 'file';
  } catch {
    return false;
  }
}

export function isLog(operand: string, profiles: string): boolean {
  return kindOf(operand) === 'file' && !isTable(operand) && !isProfile(operand, profiles);
}

/** `match.rcg.gz` is `match`. */
function stemOf(path: string): string {
  const name = basename(path).replace(/\.gz$/i, '');
  return basename(name, extname(name));
}

async function teamInLog(path: string, team: string, { onNote }: OperandOptions): Promise<TeamPlay> {
  const { names, evidence, note } = await analyseLog(path);
  if (note) onNote?.(note);
  const side = sideOfTeam(path, names, team);
  return playOf({ name: teamName(names, side), matches: [evidence[side]] });
}

async function teamsInLogs(
  paths: string[],
  team: string | undefined,
  { readLogs = analyseLogs }: OperandOptions,
): Promise<TeamPlay[]> {
  const logs = await readLogs(paths);
  const profiles = profilesFrom(logs, { teams: team === undefined ? undefined : [team] });
  if (profiles.length > 0 || logs.length === 0) return profiles.map(playOf);
  const present = profilesFrom(logs)
    .map(({ name }) => name)
    .join(', ');
  throw fileError(
    paths[0],
    present ? `no team named "${team}"; it has ${present}` : 'no named team has a kick there',
  );
}

async function teamsOf(operand: string, options: OperandOptions): Promise<TeamPlay[]> {
  if (isProfile(operand, options.profiles)) return [playOf(loadProfile(options.profiles, operand))];
  if (isTable(operand)) return [{ name: stemOf(operand), kicks: readKickTable(operand), matches: [] }];
  const [, path = operand, team] = /^(.+):([^:/\\]+)$/.exec(operand) ?? [];
  if (kindOf(path) === 'file') return [await teamInLog(path, team, options)];
  if (kindOf(path) === 'folder') return teamsInLogs([path], team, options);
  if (/[/\\]|\.(rcg|wire|gz)$/i.test(path)) throw fileError(path, 'no such file or folder');
  // No such profile: the error lists those there are.
  return [playOf(loadProfile(options.profiles, operand))];
}

function matchByMatch(team: TeamPlay): TeamPlay[] {
  if (team.matches.length === 0) return [team];
  return team.matches.map((match) =>
    playOf({ name: `${team.name} (${stemOf(match.source)})`, matches: [match] }),
  );
}

/** No operands stand for every profile. */
async function readOperands(operands: readonly string[], options: OperandOptions): Promise<Operand[]> {
  const { profiles, byMatch, onError } = options;
  const fail = (error: unknown) => {
    if (!onError || !(error instanceof TouchlineError)) throw error;
    onError(error);
    return [];
  };
  const found: Operand[] = [];
  const add = (
    teams: TeamPlay[],
    operand?: string,
    stored = operand !== undefined && isProfile(operand, profiles),
  ) => {
    for (const team of byMatch ? teams.flatMap(matchByMatch) : teams) {
      const cause = shortcomingOf(team);
      const place = operand === undefined || operand === team.name ? team.name : operand;
      if (cause) fail(fileError(place, teams.length > 1 || byMatch ? `${team.name} ${cause}` : cause));
      else found.push({ ...team, operand: operand ?? team.name, stored });
    }
  };
  if (operands.length === 0) add(loadProfiles(profiles, onError).map(playOf), undefined, true);
  // Logs given without a team go together, so that a team's matches are pooled however they are listed.
  const pooled = operands.filter(
    (each) => isLog(each, profiles) || (kindOf(each) === 'folder' && !isProfile(each, profiles)),
  );
  for (const operand of operands) {
    if (!pooled.includes(operand)) add(await teamsOf(operand, options).catch(fail), operand);
    else if (operand === pooled[0]) add(await teamsInLogs(pooled, undefined, options).catch(fail));
  }
  return found;
}

function originOf({ operand, stored, matches }: Operand): string {
  if (matches.length === 0) return `the table ${operand}`;
  const source = matches.length === 1 ? matches[0].source : `${matches.length} matches`;
  return stored ? `the stored profile, of ${source}` : `the team in the logs given, in ${source}`;
}

/** Teams that would share a name are called by their operands, and failing that are numbered. */
function withDistinctNames(teams: Operand[]): TeamPlay[] {
  const shared = (name: string) =>
    teams.some(
      (team) => team.name === name && team.operand !== teams.find((first) => first.name === name)!.operand,
    );
  const names = teams.map(({ name, operand }) => (shared(name) && !name.endsWith(')') ? operand : name));
  const seen = new Map<string, number>();
  return teams.map((team, at) => {
    const [name, { kicks, matches }] = [names[at], team];
    if (names.indexOf(name) === names.lastIndexOf(name)) return { name, kicks, matches };
    const number = (seen.get(name) ?? 0) + 1;
    seen.set(name, number);
    return { name: number === 1 ? name : `${name} #${number}`, kicks, matches, namesake: originOf(team) };
  });
}

/** The teams that operands stand for: profiles, kick tables, `LOG:TEAM`, `FOLDER:TEAM`, or whole logs and folders. */
export async function readTeams(
  operands: readonly string[],
  fewest: number,
  options: OperandOptions,
): Promise<TeamPlay[]> {
  const teams = await readOperands(operands, options);
  if (teams.length >= fewest) return withDistinctNames(teams);
  const among = operands.length > 0 ? 'the operands give' : `${options.profiles} has`;
  throw new TouchlineError('input', `${fewest} or more teams are needed, and ${among} ${teams.length}`);
}

export async function readTargetAndOthers(
  first: string,
  rest: readonly string[],
  options: OperandOptions,
): Promise<{ target: TeamPlay; others: TeamPlay[] }> {
  const targets = await readOperands([first], { ...options, byMatch: false, onError: undefined });
  if (targets.length !== 1) {
    const names = targets.map(({ name }) => name).join(', ');
    if (!names) throw fileError(first, 'gives no target');
    throw new TouchlineError('usage', `${first} holds ${names}; name one as ${first}:TEAM`);
  }
  const [target] = targets;
  const others = await readOperands(rest, options);
  if (rest.length === 0 && others.length === 0)
    throw fileError(options.profiles, 'no profile to compare with');
  return { target, others: withDistinctNames(others) };
}
