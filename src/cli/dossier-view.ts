import type { Dossier } from '../analysis/dossier/dossier.ts';
import { movesBehind } from '../analysis/dossier/findings.ts';
import { examplesOf, type ScoutedMatch } from '../analysis/dossier/scouted-match.ts';
import { tablesOf, TERMS, type TextTable } from '../report/dossier/tables.ts';
import {
  evidenceFor,
  goalLine,
  kindName,
  lackOf,
  routsOf,
  shortfallOf,
  storyOf,
} from '../report/dossier/words.ts';
import { plain } from './output.ts';
import { formatTable } from './table.ts';

const FEW_MOVES = 3;
const FEW_GOALS = 5;

/** A heading over indented lines. Words that the page keeps together get spaces that `grep` finds. */
export function block(heading: string, lines: readonly string[]): string {
  return [heading, ...lines.map((line) => `  ${line}`)].map(plain).join('\n').replaceAll('\u00a0', ' ');
}

export function findingBlocks(dossier: Dossier): string[] {
  const findings = dossier.findings.map((finding) => {
    const moves = examplesOf(dossier.matches, (match) => movesBehind(finding, match), FEW_MOVES);
    const examples = moves.map(({ match, cycle, endCycle }) => `${match} ${cycle}-${endCycle}`);
    return block(`${kindName(finding)}: ${finding.title}`, [
      evidenceFor(finding),
      `See ${examples.join(', ')}`,
    ]);
  });
  return [
    ...findings,
    ...[shortfallOf(dossier), lackOf(dossier)].flatMap((text) => (text ? plain(text) : [])),
  ];
}

function goalsBlock({ matches }: Dossier, own: boolean, every: boolean): string[] {
  const goalsOf = ({ goals }: ScoutedMatch) => goals.filter((goal) => goal.own === own);
  const all = matches.flatMap(goalsOf);
  const shown = every ? all : examplesOf(matches, goalsOf, FEW_GOALS);
  const count = shown.length < all.length ? ` (${shown.length} of ${all.length}; --goals prints all)` : '';
  const lines = shown.flatMap((goal) => [
    `${goal.match}, ${goalLine(goal)}`,
    ...(goal.move ? [`  ${storyOf(goal.move)}`] : []),
  ]);
  return all.length > 0 ? [block(`Goals ${own ? 'scored' : 'conceded'}${count}`, lines)] : [];
}

export function breakdownBlocks(dossier: Dossier, everyGoal = false): string[] {
  if (dossier.matches.length === 0) return [];
  const tables = tablesOf(dossier);
  const group = (some: TextTable[], ...notes: (string | undefined)[]) =>
    [some.map(({ head, rows }) => formatTable(head, rows)).join('\n\n'), ...notes].filter(Boolean).join('\n');
  return [
    group([tables.results], TERMS.results, routsOf(dossier)),
    group([tables.shots]),
    ...[false, true].flatMap((own) => goalsBlock(dossier, own, everyGoal)),
    group([tables.setPiecesTaken, tables.setPiecesDefended], TERMS.setPieces),
    group([tables.won, tables.lost]),
    group([tables.players, tables.opponents], TERMS.players),
    group([tables.phases], TERMS.phases),
  ];
}
