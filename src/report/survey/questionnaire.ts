import { ANSWERS_STAMP } from '../../analysis/survey-files.ts';
import type { Questionnaire } from '../../analysis/survey-plan.ts';
import { drawSequences } from '../figures/sequences.ts';
import { html, jsonScript } from '../markup.ts';
import { renderPage } from '../page.ts';
import { BLUE, MUTED, RULE } from '../palette.ts';

const WORDS: Record<number, string> = {
  1: 'equally',
  3: 'slightly',
  5: 'clearly',
  7: 'strongly',
  9: 'extremely',
};

const STYLE = `
header>div,main{max-width:1500px}
#trio{display:grid;grid-template-columns:repeat(3,minmax(0,1fr));gap:12px;margin-bottom:16px}
#trio h3{text-align:center}
#trio .target{border:2px solid ${BLUE}}
#trio svg{display:block;width:100%;height:auto}
fieldset{border:0;margin:0;padding:0;min-width:0}
legend{width:100%;margin-bottom:8px;font-weight:600;display:flex;justify-content:space-between;gap:12px}
#scale{display:grid;grid-template-columns:repeat(17,minmax(0,1fr));text-align:center}
#scale label{padding:8px 0;border-radius:6px;cursor:pointer;overflow-wrap:normal}
#scale label:hover,#scale label:has(:checked){background:#dcecf7}
#scale input{display:block;margin:0 auto 4px}
#scale small{display:block;color:${MUTED}}
#controls{display:flex;flex-wrap:wrap;gap:10px;align-items:center}
#progress{margin-right:auto;color:${MUTED}}
button,#respondent{font:inherit;padding:7px 16px;border:1px solid ${RULE};border-radius:6px;background:#fff}
button:enabled{cursor:pointer}
#save:enabled{background:${BLUE};border-color:${BLUE};color:#fff}
@media(max-width:800px){#trio{grid-template-columns:minmax(0,1fr)}#scale small{display:none}}
`;

const SCRIPT = `
const byId = (id) => document.getElementById(id);
const { header, labels, questions } = JSON.parse(byId('survey').textContent);
const radios = [...document.querySelectorAll('#scale input')];
// Another seed may give the same letters, but asks in another order.
const slot = 'touchline-survey ' + header.survey + ' ' + questions.join(' ');
// The mark tells two nameless respondents who agree from one file given twice.
const blank = () => ({ mark: Math.random().toString(36).slice(2), respondent: '', at: 0, answers: questions.map(() => null) });
let mark, at, answers;
let unsaved = false;
let kept = true;
function start(state) {
  ({ mark, at, answers } = state);
  byId('respondent').value = state.respondent;
  show();
}
function recall() {
  try {
    return JSON.parse(localStorage.getItem(slot));
  } catch {
    return null;
  }
}
function keep() {
  try {
    localStorage.setItem(slot, JSON.stringify({ mark, respondent: byId('respondent').value, at, answers }));
  } catch {
    kept = false;
    document.querySelector('header p').textContent = 'This browser keeps nothing: save your answers before you leave or reload the page.';
  }
}
function show() {
  ['left', 'right'].forEach((side, index) => {
    const team = questions[at][index];
    byId(side).replaceChildren(byId('team-' + team).content.cloneNode(true));
    byId(side + '-name').textContent = labels[team];
  });
  for (const radio of radios) radio.checked = Number(radio.value) === answers[at];
  const done = answers.filter((answer) => answer !== null).length;
  byId('progress').textContent = 'Question ' + (at + 1) + ' of ' + questions.length + ', ' + done + ' answered';
  byId('back').disabled = at === 0;
  byId('next').disabled = at === questions.length - 1 || answers[at] === null;
  byId('save').disabled = done < questions.length;
}
byId('scale').onchange = (event) => { answers[at] = Number(event.target.value); unsaved = true; keep(); show(); };
byId('respondent').oninput = keep;
byId('clear').onclick = () => { if (confirm('Clear all the answers in this browser?')) { start(blank()); keep(); } };
onstorage = (event) => { if (event.key === slot && event.newValue) start(recall()); };
byId('back').onclick = () => { at--; keep(); show(); };
byId('next').onclick = () => { at++; keep(); show(); };
byId('save').onclick = () => {
  const respondent = byId('respondent').value.trim();
  const judged = questions.map((pair, index) => {
    const [closer, farther] = (answers[index] > 0 ? [pair[1], pair[0]] : pair).map((team) => labels[team]);
    return { closer, farther, times: Math.abs(answers[index]) + 1 };
  });
  const text = JSON.stringify({ ...header, respondent, mark, answers: judged }, null, 1);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = 'answers-' + (respondent.replace(/[^\\p{L}\\p{N}]+/gu, '-') || header.survey) + '.json';
  link.click();
  unsaved = false;
};
onbeforeunload = (event) => { if (unsaved && !kept) event.preventDefault(); };
start(recall() ?? blank());
keep();
`;

export function renderQuestionnaire({ survey, target, teams, questions }: Questionnaire): string {
  const header = { ...ANSWERS_STAMP, survey };
  const scale = Array.from({ length: 17 }, (_, index) => {
    const times = Math.abs(index - 8) + 1;
    return html`<label
      ><input type="radio" name="answer" value="${index - 8}" />${times}<small>${WORDS[times]}</small></label
    >`;
  });
  const pictures = teams.map(
    ({ label, paths }, index) =>
      html`<template id="team-${index}"
        ><h3>Team ${label}</h3>
        ${drawSequences(`Sequences of team ${label}`, paths)}</template
      >`,
  );
  const intro = html`<p>
      Each line follows the ball from where a team won it until it lost it or reached the penalty area. Decide
      whether the left or the right team plays more like the target, and by how much.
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
      <fieldset>
        <legend>
          <span>← Team <span id="left-name"></span> is more like the target</span
          ><span>Team <span id="right-name"></span> is more like the target →</span>
        </legend>
        <div id="scale">${scale}</div>
      </fieldset>
    </div>
    <div id="controls">
      <button id="back">Back</button><button id="next">Next</button><button id="clear">Start again</button
      ><span id="progress" aria-live="polite"></span
      ><input id="respondent" aria-label="Your name" placeholder="Your name (optional)" /><button id="save">
        Save answers
      </button>
    </div>
    ${pictures}${jsonScript('survey', { header, labels: teams.map(({ label }) => label), questions })}`;
  return renderPage({
    title: 'Which team plays more like the target?',
    subtitle:
      'Your answers stay in this browser, also if you close the page. Save them as a file to hand them in.',
    sections: [{ title: 'Compare the teams in pairs', intro }],
    style: STYLE,
    script: SCRIPT,
  });
}
