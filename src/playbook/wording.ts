import type { Playbook } from '../coach/playbook/playbook.ts';
import { FIGURES, type Condition } from '../coach/playbook/situation.ts';
import type { Tactic } from '../coach/playbook/tactic.ts';
import type { Finding } from './findings.ts';

const FIGURE_WORDS = {
  lead: 'our lead is',
  cycle: 'the cycle is',
  cyclesLeft: 'the cycles left are',
  extraPlayers: 'our players less theirs are',
  yellowCards: 'our booked players are',
};

function describeCondition(condition: Condition): string {
  const parts = FIGURES.flatMap((figure) => {
    const { atLeast, atMost } = condition[figure] ?? {};
    if (atLeast === undefined)
      return atMost === undefined ? [] : [`${FIGURE_WORDS[figure]} at most ${atMost}`];
    const bounds =
      atMost === undefined ? `at least ${atLeast}` : atLeast === atMost ? atMost : `${atLeast} to ${atMost}`;
    return [`${FIGURE_WORDS[figure]} ${bounds}`];
  });
  if (condition.against) parts.push(`the opponent is ${condition.against.join(' or ')}`);
  return parts.length > 0 ? `While ${parts.join(' and ')}` : 'Always';
}

const GUESSES: [when: string, tactic: string][] = [
  ['While unsure, if the likely teams above agree', 'their tactic'],
  ['Against a team that stands like one above', "that team's tactic"],
];

/** When each tactic is called for, in the order in which the coach looks. */
export function callsOf(playbook: Playbook): [when: string, tactic: string][] {
  return [
    ...playbook.rules.map(({ when, tactic }): [string, string] => [describeCondition(when), tactic]),
    ...Object.entries(playbook.opponents).map(([name, tactic]): [string, string] => [
      `Against ${name}`,
      tactic,
    ]),
    ...(playbook.guess && Object.keys(playbook.opponents).length > 0 ? GUESSES : []),
    ['Otherwise', playbook.default ?? 'no tactic'],
  ];
}

export function describeContent({ settings = {}, freeform, clang = [] }: Tactic): string {
  const values = Object.entries(settings).map(([name, value]) => `${name} ${[value].flat().join(' to ')}`);
  const messages = [
    ...(freeform ? [freeform] : []),
    ...(clang.length > 0 ? [`${clang.length} in CLang`] : []),
  ];
  return [...values, ...messages].join(', ') || 'only its name';
}

export function signed(value: number): string {
  const text = Math.abs(value).toFixed(1);
  return Number(text) === 0 ? text : `${value < 0 ? '-' : '+'}${text}`;
}

export const METHOD_NOTE =
  'A gain is in goals a match. It weighs the matches of like tactics and opponents too, so it differs from the plain mean.';

export const FINDING_HEAD = ['matches', 'mean score', 'gain', '95% interval', 'standing'];

export function findingRow(finding: Finding, baseline: string): string[] {
  const { tactic, matches, goalsFor, goalsAgainst, gain, standing } = finding;
  const score = matches === 0 ? '-' : [goalsFor, goalsAgainst].map((goals) => goals?.toFixed(1)).join(' : ');
  const gains =
    tactic === baseline ? ['-', '-'] : [signed(gain.value), `${signed(gain.low)} to ${signed(gain.high)}`];
  return [tactic, String(matches), score, ...gains, standing];
}
