import type { Playbook } from '../coach/playbook/playbook.ts';
import { findingsOf, type Findings } from '../playbook/findings.ts';
import type { TrialResult } from '../playbook/trials.ts';
import { callsOf, describeContent, FINDING_HEAD, findingRow, METHOD_NOTE } from '../playbook/wording.ts';
import { countMatches, plain, print, printJson } from './output.ts';
import { formatTable } from './table.ts';

export function printTrial({ opponent, name, round, side, goals, seconds }: TrialResult, json = false): void {
  if (json) printJson({ opponent, tactic: name, round, side, goals, seconds });
  else print(plain(`${name} ${goals.ours}-${goals.theirs} ${opponent}, round ${round}; ${seconds} s`));
}

function formatFindings({ baseline, opponents, matches, cells, doubts }: Findings): string[] {
  const tables = [...(opponents.length > 1 ? [null] : []), ...opponents].map((opponent) =>
    formatTable(
      [opponent === null ? 'All opponents' : `Against ${opponent}`, ...FINDING_HEAD],
      cells.filter((cell) => cell.opponent === opponent).map((cell) => findingRow(cell, baseline)),
    ),
  );
  const unknown = doubts.length > 0 ? [['Still unknown', ...doubts.map(plain)].join('\n  ')] : [];
  return [...tables, `From ${countMatches(matches)}. ${METHOD_NOTE}`, ...unknown];
}

export function formatPlaybook(playbook: Playbook): string {
  const findings = findingsOf(playbook);
  const tactics = Object.entries(playbook.tactics).map(([name, tactic]) => [name, describeContent(tactic)]);
  return [
    formatTable(['tactic', 'what the players hear'], tactics),
    ...(findings
      ? formatFindings(findings)
      : ['No match stands behind this playbook; "touchline playbook learn" plays them.']),
    formatTable(['when', 'tactic'], callsOf(playbook)),
  ].join('\n\n');
}
