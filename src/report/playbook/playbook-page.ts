import type { Playbook } from '../../coach/playbook/playbook.ts';
import { findingsOf, type Findings } from '../../playbook/findings.ts';
import { callsOf, describeContent, findingRow, METHOD_NOTE } from '../../playbook/wording.ts';
import { html } from '../markup.ts';
import { table, type Figure, type Page, type Section } from '../page.ts';
import { gainPlot } from './gain-plot.ts';

function evidenceSections({ baseline, opponents, cells, doubts }: Findings): Section[] {
  const ends = cells.flatMap(({ gain }) => [gain.low, gain.high]);
  const domain: [number, number] = [Math.min(-1, ...ends), Math.max(1, ...ends)];
  const figures = [...(opponents.length > 1 ? [null] : []), ...opponents].map((opponent, index): Figure => {
    const findings = cells.filter((cell) => cell.opponent === opponent);
    const title = opponent === null ? 'All opponents' : `Against ${opponent}`;
    const chosen = findings.find(({ standing }) => standing === 'chosen')!;
    const [tactic, , score, gain, interval] = findingRow(chosen, baseline);
    const scored = chosen.matches > 0 ? ` Its mean score was ${score}.` : '';
    const caption =
      tactic === baseline ? `The choice stays ${baseline}.` : `${tactic} gains ${gain} (${interval}).`;
    return {
      name: `gains-${index + 1}`,
      title,
      caption: caption + scored,
      drawing: gainPlot(title, findings, domain),
      narrow: true,
    };
  });
  const intro = html`<p>
    Each line is a tactic's gain over ${baseline}, with its 95% interval. Blue is the choice, orange may yet
    be a goal better than the choice, and grey is ruled out. The default gives way only to a tactic that is
    80% sure to be better, so the choice may not have the highest gain. A hollow point was never played
    against that opponent. ${METHOD_NOTE}
  </p>`;
  const unknown = html`<div class="card">
    <ul>
      ${doubts.map((doubt) => html`<li>${doubt}</li>`)}
    </ul>
  </div>`;
  return [
    { title: 'Each tactic against each opponent', shortTitle: 'Evidence', intro, figures },
    ...(doubts.length > 0 ? [{ title: 'Still unknown', intro: unknown }] : []),
  ];
}

export function playbookPage(playbook: Playbook): Page {
  const findings = findingsOf(playbook);
  const tactics = Object.entries(playbook.tactics).map(
    ([name, tactic]) => html`<p><b>${name}</b>: ${describeContent(tactic)}. ${tactic.about}</p>`,
  );
  return {
    title: 'Playbook',
    subtitle: findings
      ? `Learned from ${findings.matches} matches against ${findings.opponents.join(', ')}.`
      : 'No match stands behind it yet.',
    sections: [
      {
        title: 'What the coach calls',
        shortTitle: 'Calls',
        intro: table(['When', 'Tactic'], callsOf(playbook)),
      },
      ...(findings ? evidenceSections(findings) : []),
      {
        title: 'What the players hear',
        shortTitle: 'Tactics',
        intro: html`<div class="card">${tactics}</div>`,
      },
    ],
  };
}
