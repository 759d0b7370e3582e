import { DECISION_CYCLE, type Evaluation } from '../scouting/evaluation/scores.ts';
import { METHODS } from '../scouting/identifier.ts';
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

export function formatEvaluation(evaluation: Evaluation): string {
  const confusion = evaluation.confusion.filter(({ cycle }) => cycle === 1000);
  const shown = confusion.length > 0 ? confusion : evaluation.confusion;
  return [
    `First-ranked profile right, mean over teams, each match left out of the profiles\n${accuracyTable(evaluation)}`,
    `Known teams\n${statesTable(evaluation)}`,
    shown.length > 0 && `Profile ranked first at cycle ${shown[0].cycle}\n${confusionTable(shown)}`,
    `Calibration of the first-ranked profile's probability\n${calibrationTable(evaluation)}`,
    evaluation.leftOut.length > 0 &&
      `Called unknown at cycle ${DECISION_CYCLE}, with the team's own profile left out\n${leftOutTable(evaluation)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
