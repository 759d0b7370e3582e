import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CoachMessageReader } from '../../src/protocol/coach-messages.ts';
import { Scanner } from '../../src/protocol/scanner.ts';
import { TouchlineError } from '../../src/support/errors.ts';

const SEE =
  '(see_global 7 ((g r) 52.5 0) ((g l) -52.5 0) ((b) 1.5 -2 4.5e-09 0) ((p "A" 1 goalie) -50 0 0 0 90 0) ' +
  '((p "A" 7) 1 -2 0.1 0 -45 10 30 k y) ((p "A" 2) 3 4 0 0 0 0 t))\0';
const read = (text, reader = new CoachMessageReader()) => reader.read(Buffer.from(text));

test('sides are told apart even when a hidden name equals ours', () => {
  const { frame } = read(SEE);
  expect(frame.ball).toEqual({ x: 1.5, y: -2, vx: 4.5e-9, vy: 0 });
  expect(
    frame.players.map(({ side, unum, goalie, body, action }) => [side, unum, goalie, body, action]),
  ).toEqual([
    ['l', 1, true, 90, null],
    ['l', 7, false, -45, 'kick'],
    ['r', 2, false, 0, 'tackle'],
  ]);
});

test("our own players' clang notices are read, and a new goalie is no fault", () => {
  const reader = new CoachMessageReader('Us');
  expect(read('(clang (ver (p "Us" 1 goalie) 7 8))', reader)).toEqual({ kind: 'clang', unum: 1 });
  expect(read('(clang (ver (p "Usurper" 2) 7 8))', reader)).toEqual({ kind: 'ignored' });
  expect(read('(change_player_type l 5 goalie)', reader)).toEqual({ kind: 'ignored' });
});

test('the name leaked by a clang notice is never read', () => {
  const reader = new CoachMessageReader();
  expect(read('(clang (ver (p "Secret" 1) 7 8))', reader)).toEqual({ kind: 'ignored' });
  expect(reader.names).toEqual({});
});

test("a substitution without a type is the opponents'", () => {
  const reader = new CoachMessageReader();
  read('(init r ok)', reader);
  expect(read('(change_player_type 4)', reader)).toEqual({ kind: 'substitution', side: 'l', unum: 4 });
  expect(read('(change_player_type 4 9)', reader)).toEqual({
    kind: 'substitution',
    side: 'r',
    unum: 4,
    type: 9,
  });
});

test('numbers are read exactly as Number() reads them', () => {
  const spellings = fc.tuple(
    fc.double({ min: -1e6, max: 1e6, noNaN: true }),
    fc.integer({ min: 1, max: 17 }),
  );
  fc.assert(
    fc.property(spellings, ([value, digits]) => {
      const text = value.toPrecision(digits);
      expect(new Scanner(Buffer.from(`${text})`)).number()).toBe(Number(text));
    }),
    { numRuns: 2000 },
  );
});

test('any cut or altered message gives finite values or a typed error', () => {
  const messages = fc.constantFrom(
    SEE,
    '(hear 3 referee goal_l_1)',
    '(player_type (id 1)(player_decay 0.4))',
    '(ok team_names (team l A))',
    '(init l ok)',
  );
  fc.assert(
    fc.property(
      messages,
      fc.nat(170),
      fc.nat(170),
      fc.string({ unit: fc.constantFrom(...'()" e-.9kp'), maxLength: 3 }),
      (message, from, to, insert) => {
        let parsed;
        try {
          parsed = read(message.slice(0, from) + insert + message.slice(to));
        } catch (error) {
          return error instanceof TouchlineError;
        }
        let finite = true;
        JSON.stringify(
          parsed,
          (_, value) => ((finite &&= typeof value !== 'number' || Number.isFinite(value)), value),
        );
        return finite;
      },
    ),
    { numRuns: 5000 },
  );
});
