import type { SurveyData } from '../report/page-data.ts';
import { clamp } from '../soccer/angles.ts';
import { blankSheet, download, keep, recall, slotOf, type AnswerSheet } from './answer-sheet.ts';
import { dataIn, find } from './dom.ts';

const survey = dataIn<SurveyData>(find('#survey'));
const { labels, questions } = survey;
const radios = [...document.querySelectorAll<HTMLInputElement>('#scale input')];
const [back, next, save] = ['#back', '#next', '#save'].map((id) => find<HTMLButtonElement>(id));
const name = find<HTMLInputElement>('#respondent');
const status = find('#status');
const STRONGEST = (radios.length - 1) / 2;

let sheet: AnswerSheet;
let unsaved = false;
let kept = true;

function show(): void {
  const { at, answers } = sheet;
  ['left', 'right'].forEach((side, index) => {
    const team = questions[at][index];
    find(`#${side}`).replaceChildren(find<HTMLTemplateElement>(`#team-${team}`).content.cloneNode(true));
    find(`#${side}-name`).textContent = labels[team];
  });
  for (const radio of radios) radio.checked = Number(radio.value) === answers[at];
  const done = answers.filter((answer) => answer !== null).length;
  find('#progress').textContent = `Question ${at + 1} of ${questions.length}, ${done} answered`;
  back.disabled = at === 0;
  next.disabled = at === questions.length - 1 || answers[at] === null;
  save.disabled = done < questions.length;
}

function change(part: Partial<AnswerSheet>): void {
  sheet = { ...sheet, ...part };
  name.value = sheet.respondent;
  kept = keep(survey, sheet);
  if (!kept)
    find('header p').textContent =
      'This browser keeps nothing: save your answers before you leave or reload the page.';
  status.textContent = '';
  show();
}

/** The focus stays on the scale, whichever button has just been disabled. */
function focusScale(): void {
  radios[STRONGEST + (sheet.answers[sheet.at] ?? 0)].focus({ preventScroll: true });
}

function answer(value: number): void {
  unsaved = true;
  change({ answers: sheet.answers.with(sheet.at, value) });
  focusScale();
}

function turn(by: number): void {
  change({ at: sheet.at + by });
  focusScale();
}

/** What a key does away from the name's field and the buttons. */
function actionFor(key: string): (() => void) | undefined {
  const given = sheet.answers[sheet.at];
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step) return () => answer(clamp((given ?? 0) + step, -STRONGEST, STRONGEST));
  if (key === '1') return () => answer(0);
  if (/^[2-9]$/.test(key))
    return () =>
      given
        ? answer(Math.sign(given) * (Number(key) - 1))
        : (status.textContent = 'First choose a side with ← or →.');
  if (key === 'Backspace' && !back.disabled) return () => turn(-1);
  if (key === 'Enter' && given !== null) return () => (next.disabled ? name.focus() : turn(1));
  return undefined;
}

onkeydown = (event) => {
  const { key, target, altKey, ctrlKey, metaKey } = event;
  if (target === name) return void (key === 'Enter' && save.click());
  if (altKey || ctrlKey || metaKey || (key === 'Enter' && target instanceof HTMLButtonElement)) return;
  const action = actionFor(key);
  if (action) event.preventDefault();
  action?.();
};
for (const radio of radios) radio.onchange = () => answer(Number(radio.value));
name.oninput = () => change({ respondent: name.value });
back.onclick = () => turn(-1);
next.onclick = () => turn(1);
find('#clear').onclick = () =>
  void (confirm('Clear all the answers in this browser?') && change(blankSheet(survey)));
save.onclick = () => {
  unsaved = false;
  status.textContent = `Saved all ${questions.length} answers as ${download(survey, sheet)}, in your browser’s downloads. Send that file to whoever gave you this page.`;
  status.scrollIntoView({ block: 'nearest' });
};
onstorage = ({ key }) => {
  if (key !== slotOf(survey)) return;
  sheet = recall(survey) ?? sheet;
  name.value = sheet.respondent;
  show();
};
onbeforeunload = (event) => void (unsaved && !kept && event.preventDefault());

sheet = recall(survey) ?? blankSheet(survey);
change({});
