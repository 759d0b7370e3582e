import { dossierData, dossierOf } from '../../../analysis/dossier/dossier.ts';
import { onlyAgainst, storedArchive } from '../../../analysis/dossier/selection.ts';
import { kickCount } from '../../../scouting/evidence.ts';
import { describeStyle, styleOf } from '../../../scouting/style.ts';
import { loadProfile, loadProfiles } from '../../../store/profile-folder.ts';
import { block, breakdownBlocks, findingBlocks } from '../../dossier-view.ts';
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
  const stored = loadProfile(options.profiles, name);
  const [profile] = options.against ? onlyAgainst([stored], options.against, printNote) : [stored];
  const { matches } = profile;
  const dossier = dossierOf(profile, storedArchive(options.profiles, [profile], printNote));
  const style = styleOf(matches);
  const sentences = describeStyle(style);
  const listed = matches
    .map((match) => ({
      id: match.id,
      source: match.source,
      cycles: match.cycles,
      kicks: kickCount([match]),
      events: match.record !== undefined,
    }))
    .sort((a, b) => a.source.localeCompare(b.source));
  if (options.json)
    return printJson({
      name,
      kicks: style.kicks,
      style,
      sentences,
      matches: listed,
      scouting: dossierData(dossier),
    });
  const title = plain(options.against ? `${name}, against ${options.against.join(' or ')}` : name);
  const blocks = [
    title,
    ...findingBlocks(dossier),
    block('How it plays', sentences),
    ...breakdownBlocks(dossier, options.goals),
  ];
  print(`${blocks.join('\n\n')}\n`);
  print(
    formatTable(
      ['match', 'file', 'cycles', 'kicks', 'events'],
      listed.map(({ id, source, cycles, kicks, events }) => [
        id,
        source,
        cycles,
        kicks,
        events ? 'stored' : 'log needed',
      ]),
    ),
  );
}
