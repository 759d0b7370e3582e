import { range } from 'd3-array';
import { ANSWERS_STAMP } from '../../analysis/survey-files.ts';
import type { Questionnaire } from '../../analysis/survey-plan.ts';
import { drawSequences } from '../figures/sequences.ts';
import { html, jsonScript } from '../markup.ts';
import type { SurveyData } from '../page-data.ts';
import { renderPage } from '../page.ts';

const WORDS: Record<number, string> = {
  1: 'equally',
  3: 'slightly',
  5: 'clearly',
  7: 'strongly',
  9: 'extremely',
};

/** An answer runs from -8, for extremely the left team, to 8. */
function choice(answer: number) {
  const times = Math.abs(answer) + 1;
  return html`<label class="${answer === 0 && 'equal'}"
    ><input type="radio" name="answer" value="${answer}" />${times}<small>${WORDS[times]}</small></label
  >`;
}

export function renderQuestionnaire({ survey, target, teams, questions }: Questionnaire): string {
  const header = { ...ANSWERS_STAMP, survey };
  const data: SurveyData = { header, labels: teams.map(({ label }) => label), questions };
  const pictures = teams.map(
    ({ label, paths }, index) =>
      html`<template id="team-${index}"
        ><h3>Team ${label}</h3>
        ${drawSequences(`Sequences of team ${label}`, paths)}</template
      >`,
  );
  const intro = html`<p>
      A line follows the ball from where a team won it until it was lost or reached the penalty area. All
      attack to the right. Which team is more like the target, and by how much?
    </p>
    <div id="trio">
      <figure id="left"></figure>
      <figure class="target">
        <h3>Target</h3>
        ${drawSequences('Sequences of the target', target)}
      </figure>
      <figure id="right"></figure>
    </div>
    <div class="card">
      <div id="scale" role="radiogroup" aria-label="Which team is more like the target, and by how much">
        <b class="left">← Team <span id="left-name"></span> is more like the target</b>
        ${range(-8, 1).map(choice)}
        <b class="right">Team <span id="right-name"></span> is more like the target →</b>
        ${range(1, 9).map(choice)}
      </div>
    </div>
    <div id="controls">
      <button id="back">Back</button>
      <button id="next" class="main">Next</button>
      <span id="progress" aria-live="polite"></span>
      <input id="respondent" type="text" aria-label="Your name" placeholder="Your name (optional)" />
      <button id="save" class="main">Save answers</button>
      <button id="clear">Start again</button>
    </div>
    <p id="status" role="status"></p>
    <p id="keys" class="note">
      By keyboard: <kbd>←</kbd> or <kbd>→</kbd> for the team, <kbd>2</kbd> to <kbd>9</kbd> for how much, or
      <kbd>1</kbd> for equally. <kbd>Enter</kbd> goes on, and <kbd>Backspace</kbd> goes back.
    </p>
    ${pictures}${jsonScript('survey', data)}`;
  return renderPage({
    title: 'Which team plays more like the target?',
    subtitle: 'This browser keeps your answers. Save them to hand them in.',
    sections: [{ title: 'Compare the teams in pairs', intro }],
    kind: 'questionnaire',
  });
}
