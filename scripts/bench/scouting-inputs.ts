import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { kicksOf, packKicks, type Profile } from '../../src/scouting/evidence.ts';
import { profileText } from '../../src/store/profile-file.ts';
import { loadProfiles, profilePath } from '../../src/store/profile-folder.ts';

export const SAMPLE_PROFILES = 'samples/profiles';
const UNTHINNED_MATCH = '../shared/matches/full/HELIOS_base-vs-Cyrus2DBase.rcg.gz';

/** A log as the server wrote it where there is one; the bundled match is thinned to two thirds of that. */
export const MATCH = existsSync(UNTHINNED_MATCH) ? UNTHINNED_MATCH : 'samples/match.rcg.gz';

function shifted(text: string, cycles: number): string {
  return text.replace(
    /^\((show|playmode|team) (\d+)/gm,
    (_, head: string, time: string) => `(${head} ${Number(time) + cycles}`,
  );
}

/** The first 600 cycles of the match, the match, and the match ten times over. */
export function writeLogs(folder: string): Record<string, string> {
  const text = gunzipSync(readFileSync(MATCH)).toString('latin1');
  const [start, end] = [text.indexOf('(playmode'), text.lastIndexOf('(playmode')];
  const write = (name: string, parts: string[]) => {
    writeFileSync(join(folder, name), Buffer.concat(parts.map((part) => gzipSync(part, { level: 4 }))));
    return join(folder, name);
  };
  const rounds = Array.from({ length: 10 }, (_, round) =>
    shifted(text.slice(start, round < 9 ? end : undefined), 6000 * round),
  );
  return {
    '600 cycles': write('short.rcg.gz', [text.slice(0, text.indexOf('(show 601 '))]),
    'a match': MATCH,
    'ten times as long': write('long.rcg.gz', [text.slice(0, start), ...rounds]),
  };
}

/** A folder of copies of a log. */
export function writeArchive(folder: string, log: string, copies: number): string {
  const archive = join(folder, `archive-${copies}`);
  mkdirSync(archive);
  for (let copy = 0; copy < copies; copy++) copyFileSync(log, join(archive, `${copy}.rcg.gz`));
  return archive;
}

/** Profiles of any number and size, made by reusing the samples' matches under new ids and cycles. */
export function manyProfiles(count: number, matchesEach: number): Profile[] {
  const samples = loadProfiles(SAMPLE_PROFILES);
  return Array.from({ length: count }, (_, index) => {
    const { name, matches } = samples[index % samples.length];
    const reused = Array.from({ length: matchesEach }, (__, each) => {
      const match = matches[(index + each) % matches.length];
      const kicks = packKicks(kicksOf([match]).map((kick) => ({ ...kick, cycle: kick.cycle + each })));
      return { ...match, kicks, id: `${each * count + index}-l` };
    });
    return { name: `${name}-${index}`, matches: reused };
  });
}

export function writeProfiles(folder: string, profiles: Profile[]): string {
  mkdirSync(folder);
  for (const { name, matches } of profiles)
    writeFileSync(profilePath(folder, name), profileText(name, matches));
  return folder;
}
