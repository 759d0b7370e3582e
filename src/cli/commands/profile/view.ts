import { kickCount, kicksOf } from '../../../scouting/evidence.ts';
import { shapeRows } from '../../../scouting/shape-sample.ts';
import { describeStyle, measureStyle } from '../../../scouting/style.ts';
import { loadProfile, loadProfiles } from '../../../store/profile-folder.ts';
import { plain, print, printError, printJson, printNote } from '../../output.ts';
import { formatTable } from '../../table.ts';
import type { ProfileOptions } from '../profile.ts';

export function list(options: ProfileOptions): void {
  const rows = loadProfiles(options.profiles, printError).map(({ name, matches }) => ({
    name,
    matches: matches.length,
    kicks: kickCount(matches),
  }));
  if (rows.length === 0) printNote(`${options.profiles}: no profiles`);
  else if (options.json) rows.forEach(printJson);
  else
    print(
      formatTable(
        ['name', 'matches', 'kicks'],
        rows.map(({ name, matches, kicks }) => [name, matches, kicks]),
      ),
    );
}

export function show(name: string, options: ProfileOptions): void {
  const { matches } = loadProfile(options.profiles, name);
  const style = measureStyle(
    kicksOf(matches),
    matches.flatMap(({ shapes }) => shapeRows(shapes)),
  );
  const sentences = describeStyle(style);
  const listed = matches
    .map((match) => ({ id: match.id, source: match.source, cycles: match.cycles, kicks: kickCount([match]) }))
    .sort((a, b) => a.source.localeCompare(b.source));
  if (options.json) return printJson({ name, kicks: style.kicks, style, sentences, matches: listed });
  print([plain(name), ...sentences.map((sentence) => `  ${sentence}`), ''].join('\n'));
  print(
    formatTable(
      ['match', 'file', 'cycles', 'kicks'],
      listed.map(({ id, source, cycles, kicks }) => [id, source, cycles, kicks]),
    ),
  );
}
