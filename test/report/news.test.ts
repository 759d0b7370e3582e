import { expect, test } from 'vitest';
import { newsOf } from '../../src/report/news.ts';

const told = (...messages) =>
  newsOf(messages.map((message, cycle) => ({ event: 'say', cycle, message }))).map(({ text }) =>
    text.replaceAll('\u00a0', ' '),
  );
const freeform = (text) => `(freeform "${text}")`;

test('each group is told once, though it rides along again', () => {
  const texts = [
    '(pt AB---------)',
    '(pt ABC--------)(opp Wing_1 94)(press high)',
    '(pt ABC--------)(opp Wing_1 99)(style left 63 12 0 38 7 9)',
    '(opp unknown 0)',
    '(opp unknown 91)',
    '(tactic deep line_depth -4 press 0.5)',
    '(tactic none)',
  ];
  expect(told(...texts.map(freeform))).toEqual([
    'We know the types of 3 of their players.',
    'They play like Wing_1 (94% sure).',
    'The team’s own advice: “press high”.',
    'They favour their left wing; they gain 63 m for each 100 m that the ball travels; passes go 12 m; their last line stands 38 m out; no. 7 passes most; no. 9 receives most.',
    'We are no longer sure who they are.',
    'They are like no team we know (91% sure).',
    'Play the tactic “deep”: line depth -4, press 0.5.',
    'Drop the tactic, and play as usual.',
  ]);
});

test("a team's own text may look like anything", () => {
  expect(told(freeform('(style wild) ((opp'))).toEqual(['The team’s own advice: “style wild opp”.']);
});

test.each([
  ['(info (6000 (true) (do our {2} (mark {11}))))', 'For 6000 cycles, our no. 2 should mark no. 11.'],
  [
    '(advice (300 (and (playm ck_opp) (time > 3000)) (dont our {0} (hold) (pass {1}))))',
    'For 300 cycles, when it is their corner and time > 3000, our players should not hold the ball or pass to no. 1.',
  ],
  [
    '(define (definerule r1 direc ((bpos (rec (pt 0 -34) (pt 52 0))) (do our {9 10} (shoot)))))',
    'Rule r1: when the ball is in the box from (0, -34) to (52, 0), our no. 9 and 10 should shoot.',
  ],
  [
    '(info (60 (true) (do opp {9} (bto (pt 40 0) {p d}))))',
    'For 60 cycles, their no. 9 will likely get the ball to (40, 0) by passing or dribbling.',
  ],
  ['(rule (on r1))', 'Follow the rules: r1.'],
  ['(info (clear))', 'Forget the earlier advice.'],
  ['(define (definerule mark direc (hold1 r1)))', 'Rule mark: hold1 r1.'],
])('%s is put in words', (message, words) => {
  expect(told(message)).toEqual([words]);
});
