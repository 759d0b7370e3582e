import type { GoalScored, RankedProfile, ScoutEvent, Verdict } from '../scouting/events.ts';
import { otherSide, type Side } from '../soccer/side.ts';
import { colours } from './colours.ts';
import { plain } from './output.ts';
import { percent } from '../support/percent.ts';

const BAR_WIDTH = 10;

function chance(probability: number): string {
  // Certainty is never claimed.
  return percent(Math.min(0.99, probability)).padStart(3);
}

function bar(probability: number): string {
  return '█'.repeat(Math.round(BAR_WIDTH * probability)).padEnd(BAR_WIDTH, '·');
}

function titleOf({ name, twins = [] }: Pick<RankedProfile, 'name' | 'twins'>): string {
  return plain([name, ...twins].join(' = '));
}

/** What a verdict says. One that says the same is no news, unless it is undecided and the odds have moved. */
export function gistOf({ state, opponent, ranking, unknown }: Verdict): string {
  const fifths = (probability: number) => Math.floor(5 * probability);
  const lead = ranking.at(0);
  if (state !== 'watching' || !lead) return `${state} ${opponent}`;
  return unknown > lead.probability ? `? ${fifths(unknown)}` : `? ${fifths(lead.probability)} ${lead.name}`;
}

function formatGoal({ by, unum, assist, ownGoal, score }: GoalScored, watched: Side): string {
  const scorer = ownGoal ? ', an own goal' : unum === null ? '' : `, by no. ${unum}`;
  const whose = `for ${by === watched ? 'them' : 'us'}${scorer}${assist === null ? '' : ` from no. ${assist}`}`;
  return `${colours.bold('goal'.padEnd(10))} ${whose}: us ${score[otherSide(watched)]}, them ${score[watched]}`;
}

function formatVerdict({ state, ranking, unknown, opponent }: Verdict): string {
  const label = { watching: colours.dim, identified: colours.green, unknown: colours.yellow }[state](
    state.padEnd(10),
  );
  const leaders = ranking.slice(0, 3).filter(({ probability }, place) => place === 0 || probability >= 0.01);
  const entries = leaders.map((leader) => {
    const { name, probability, js } = leader;
    const shown = name === opponent ? colours.bold(titleOf(leader)) : titleOf(leader);
    return {
      probability,
      text: `${shown} ${chance(probability).trim()}${js === null ? '' : colours.dim(` (JS ${js.toFixed(2)})`)}`,
    };
  });
  if (unknown >= 0.05) entries.push({ probability: unknown, text: `no profile ${chance(unknown).trim()}` });
  entries.sort((a, b) => b.probability - a.probability);
  return `${label} ${bar(entries[0]?.probability ?? 0)} ${entries.map(({ text }) => text).join(', ')}`;
}

function formatFinal(verdict: Verdict): string[] {
  const twins = new Set(verdict.ranking.flatMap((entry) => entry.twins ?? []));
  const teams = verdict.ranking
    .filter(({ name }) => !twins.has(name))
    .map((entry) => ({ ...entry, name: titleOf(entry) }));
  const rows = [...teams, { name: 'no profile', probability: verdict.unknown, js: null }];
  const width = Math.max(...rows.map(({ name }) => name.length));
  const outcome = {
    watching: 'not sure',
    unknown: `like no stored profile${teams.length > 0 ? `; the nearest is ${teams[0].name}` : ''}`,
    identified: teams.at(0)?.name,
  }[verdict.state];
  return [
    `Final verdict, on ${verdict.kicks} kicks: ${colours.bold(outcome)}`,
    ...rows.map(
      ({ name, probability, js }) =>
        `  ${name.padEnd(width)}  ${bar(probability)} ${chance(probability)}${js === null ? '' : `  JS ${js.toFixed(3)}`}`,
    ),
  ];
}

function linesOf(event: ScoutEvent): string[] {
  switch (event.event) {
    case 'verdict':
      return event.final ? formatFinal(event) : [formatVerdict(event)];
    case 'goal':
      return [formatGoal(event, event.side)];
    case 'tactic-change':
      return [
        colours.magenta(
          plain(`Tactic change at about cycle ${event.since}: from ${event.from} to ${event.to}`),
        ),
      ];
    case 'description':
      return [
        event.moment === 'end' ? 'How it played:' : 'At half time:',
        ...event.sentences.map((sentence) => `  ${sentence}`),
      ];
  }
}

/** Lines for the terminal, under the cycle at which they were said. */
export function atCycle(cycle: number, lines: string[]): string {
  return lines
    .map((line, index) => `${index === 0 ? String(cycle).padStart(5) : '     '}  ${line}`)
    .join('\n');
}

export function formatScoutEvent(event: ScoutEvent): string {
  return atCycle(event.cycle, linesOf(event));
}
