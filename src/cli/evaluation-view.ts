import { DECISION_CYCLE, EARLY_CYCLE, LATE_CYCLE, type Evaluation } from '../scouting/evaluation/scores.ts';
import { METHODS } from '../scouting/identifier.ts';
import { plain } from './output.ts';
import { formatTable } from './table.ts';
import { percent } from '../support/percent.ts';

const METHOD_TITLES = METHODS.map(
  (method) => ({ default: 'default', js: 'JS alone', shape: 'no kicks' })[method],
);

const shareText = (share: number | null | undefined) => (typeof share === 'number' ? percent(share, 1) : '-');
const distinct = <T>(values: T[]) => [...new Set(values)];

function accuracyTable({ accuracy }: Evaluation): string {
  const rows = distinct(accuracy.map(({ cycle }) => cycle)).map((cycle) => {
    const found = accuracy.filter((row) => row.cycle === cycle);
    return [cycle, ...found.map((row) => shareText(row.accuracy)), found[0].matches];
  });
  return formatTable(['cycle', ...METHOD_TITLES, 'matches'], rows);
}

function statesTable({ states }: Evaluation): string {
  return formatTable(
    ['', ...METHOD_TITLES],
    [
      ['"identified" verdicts that are right', ...states.map((row) => shareText(row.identifiedRight))],
      [`identified at cycle ${DECISION_CYCLE}`, ...states.map((row) => shareText(row.identified))],
      [`called unknown at cycle ${DECISION_CYCLE}`, ...states.map((row) => shareText(row.unknown))],
      ['called unknown at any time', ...states.map((row) => shareText(row.everUnknown))],
      [`tactic changes reported in ${states[0].matches} matches`, ...states.map((row) => row.tacticChanges)],
    ],
  );
}

function confusionTable(rows: Evaluation['confusion']): string {
  const names = distinct(rows.flatMap(({ team, first }) => [team, ...Object.keys(first)])).sort();
  const count = (first: Record<string, number>, name: string) =>
    Object.hasOwn(first, name) ? first[name] : '-';
  return formatTable(
    ['team', ...names],
    rows.map(({ team, first }) => [team, ...names.map((name) => count(first, name))]),
  );
}

function calibrationTable({ calibration }: Evaluation): string {
  return formatTable(
    ['probability', 'verdicts', 'predicted', 'right'],
    calibration.map((row) => [
      `${row.low} to ${row.high}`,
      row.verdicts,
      shareText(row.predicted),
      shareText(row.right),
    ]),
  );
}

function leftOutTable({ leftOut }: Evaluation): string {
  const rows = distinct(leftOut.map(({ team }) => team)).map((team) => [
    team,
    ...leftOut.filter((row) => row.team === team).map(({ unknown, matches }) => `${unknown} of ${matches}`),
  ]);
  return formatTable(['team', ...METHOD_TITLES], rows);
}

type TeamRow = Evaluation['kickOff' | 'oneMatch' | 'strangers'][number];

/** A column gives a count and what it is out of. Teams with places of their own are summed apart from the rest. */
function teamTable<Row extends TeamRow>(
  rows: Row[],
  columns: Record<string, (row: Row) => [number, number]>,
  last?: { title: string; text: (row: Row) => string },
): string {
  const cells = (group: Row[], withShare: boolean) =>
    Object.values(columns).map((column) => {
      const [part, whole] = [0, 1].map((at) => group.reduce((sum, row) => sum + column(row)[at], 0));
      return `${part} of ${whole}${withShare && whole > 0 ? ` (${percent(part / whole, 1)})` : ''}`;
    });
  const lines = [true, false].flatMap((own) => {
    const group = rows.filter(({ ownPlaces }) => ownPlaces === own);
    const total = [
      own ? 'all with their own places' : 'all that share places',
      ...cells(group, true),
      ...(last ? [''] : []),
    ];
    const teams = group.map((row) => [row.team, ...cells([row], false), ...(last ? [last.text(row)] : [])]);
    return group.length > 0 ? [...teams, total] : [];
  });
  return formatTable(['team', ...Object.keys(columns), ...(last ? [last.title] : [])], lines);
}

function kickOffTable({ kickOff }: Evaluation): string {
  return teamTable(kickOff, {
    rightly: ({ right, matches }) => [right, matches],
    wrongly: ({ named, right, matches }) => [named - right, matches],
  });
}

function oneMatchTable({ oneMatch }: Evaluation): string {
  return teamTable(oneMatch, {
    [`right at cycle ${EARLY_CYCLE}`]: ({ right, matches }) => [right, matches],
    'wrong then': ({ wrong, matches }) => [wrong, matches],
    'ever unknown': ({ everUnknown, followed }) => [everUnknown, followed],
  });
}

function strangersTable({ strangers }: Evaluation): string {
  const commonest = ({ nearest }: Evaluation['strangers'][number]) =>
    Object.entries(nearest)
      .sort((a, b) => b[1] - a[1])
      .at(0)?.[0] ?? '-';
  return teamTable(
    strangers,
    {
      [`named from cycle ${EARLY_CYCLE} on`]: ({ named, matches }) => [named, matches],
      [`unknown at cycle ${LATE_CYCLE}`]: ({ unknown, matches }) => [unknown, matches],
    },
    { title: 'most often nearest', text: commonest },
  );
}

export function formatEvaluation(evaluation: Evaluation): string {
  const confusion = evaluation.confusion.filter(({ cycle }) => cycle === 1000);
  const shown = confusion.length > 0 ? confusion : evaluation.confusion;
  return [
    ...evaluation.twins.map(({ names }) =>
      plain(`${names.join(' and ')} cannot be told apart, and are tested as ${names[0]}`),
    ),
    `First-ranked profile right, mean over teams, each match left out of the profiles\n${accuracyTable(evaluation)}`,
    `Known teams\n${statesTable(evaluation)}`,
    evaluation.kickOff.length > 0 && `Named before kick-off\n${kickOffTable(evaluation)}`,
    evaluation.oneMatch.length > 0 && `Identified with one match a profile\n${oneMatchTable(evaluation)}`,
    shown.length > 0 && `Profile ranked first at cycle ${shown[0].cycle}\n${confusionTable(shown)}`,
    `Calibration of the first-ranked profile's probability\n${calibrationTable(evaluation)}`,
    evaluation.leftOut.length > 0 &&
      `Called unknown at cycle ${DECISION_CYCLE}, with the team's own profile left out\n${leftOutTable(evaluation)}`,
    evaluation.strangers.length > 0 &&
      `Strangers: each team with its own profile left out\n${strangersTable(evaluation)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
