import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { renderQuestionnaire } from '../../src/report/survey/questionnaire.ts';
import { hasBrowser, openPage, PHONE } from '../support/browser.ts';
import { scratch } from '../support/cli.ts';

/** Seven teams, and so 21 questions. */
function questionnaire() {
  const paths = [
    [
      { x: 0, y: 0 },
      { x: 30, y: 10 },
    ],
  ];
  const teams = [...'ABCDEFG'].map((label) => ({ label, paths }));
  const questions = teams.flatMap((_, left) => teams.slice(0, left).map((_, right) => [left, right]));
  const path = join(scratch(), 'survey.html');
  writeFileSync(path, renderQuestionnaire({ survey: 'abc', target: paths, teams, questions }));
  return path;
}

test.skipIf(!hasBrowser)(
  'a phone shows the target, both teams and the whole scale with its words at once',
  async () => {
    const page = await openPage(questionnaire(), PHONE);
    const boxes = await page
      .locator('#trio svg[role], #scale label, #scale small:not(:empty), #next')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    expect(boxes).toHaveLength(3 + 17 + 9 + 1);
    expect(
      boxes.filter(({ width, left, right, bottom }) => !width || left < 0 || right > 390 || bottom > 740),
    ).toEqual([]);
  },
);

test.skipIf(!hasBrowser)(
  'by keyboard a question takes three presses, the focus stays, and saving is confirmed',
  async () => {
    const page = await openPage(questionnaire());
    const onScale = () => page.evaluate(() => document.activeElement.matches('#scale input'));
    for (let question = 0; question < 21; question++) {
      for (const key of [question % 2 ? 'ArrowRight' : 'ArrowLeft', '7', 'Enter'])
        await page.keyboard.press(key);
      expect(await onScale()).toBe(question < 20);
    }
    await page.keyboard.type('Ann 2');
    const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
    const { answers } = JSON.parse(readFileSync(await download.path(), 'utf8'));
    expect(answers.slice(0, 2)).toEqual([
      { closer: 'B', farther: 'A', times: 7 },
      { closer: 'A', farther: 'C', times: 7 },
    ]);
    expect(await page.textContent('#status')).toContain('Saved all 21 answers as answers-Ann-2.json');
    await page.click('#back');
    expect([await onScale(), await page.textContent('#status')]).toEqual([true, '']);
  },
);
