import pc from 'picocolors';
import type { ScoutEvent, Verdict } from '../scouting/events.ts';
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

function formatVerdict({ state, ranking, unknown, opponent }: Verdict): string {
  const label = { watching: pc.dim, identified: pc.green, unknown: pc.yellow }[state](state.padEnd(10));
  const leaders = ranking.slice(0, 3).filter(({ probability }, place) => place === 0 || probability >= 0.01);
  const entries = leaders.map(({ name, probability, js }) => {
    const shown = name === opponent ? pc.bold(plain(name)) : plain(name);
    return {
      probability,
      text: `${shown} ${chance(probability).trim()}${js === null ? '' : pc.dim(` (JS ${js.toFixed(2)})`)}`,
    };
  });
  if (unknown >= 0.05) entries.push({ probability: unknown, text: `no profile ${chance(unknown).trim()}` });
  entries.sort((a, b) => b.probability - a.probability);
  return `${label} ${bar(entries[0]?.probability ?? 0)} ${entries.map(({ text }) => text).join(', ')}`;
}

function formatFinal(verdict: Verdict): string[] {
  const rows = [...verdict.ranking, { name: 'no profile', probability: verdict.unknown, js: null }];
  const width = Math.max(...rows.map(({ name }) => name.length));
  const outcome = {
    watching: 'not sure',
    unknown: 'like no stored profile',
    identified: plain(verdict.opponent ?? ''),
  }[verdict.state];
  return [
    `Final verdict, on ${verdict.kicks} kicks: ${pc.bold(outcome)}`,
    ...rows.map(
      ({ name, probability, js }) =>
        `  ${plain(name).padEnd(width)}  ${bar(probability)} ${chance(probability)}${js === null ? '' : `  JS ${js.toFixed(3)}`}`,
    ),
  ];
}

function linesOf(event: ScoutEvent): string[] {
  switch (event.event) {
    case 'verdict':
      return event.final ? formatFinal(event) : [formatVerdict(event)];
    case 'tactic-change':
      return [
        pc.magenta(plain(`Tactic change at about cycle ${event.since}: from ${event.from} to ${event.to}`)),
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
