import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDistanceTable } from '../../src/analysis/distance-table.ts';
import { readJudgementTable } from '../../src/analysis/judgement-table.ts';
import { readKickTable } from '../../src/analysis/kick-table.ts';
import { readAnswers, readSurveyKey } from '../../src/analysis/survey-files.ts';
import { formatCsv } from '../../src/support/csv.ts';
import { TouchlineError } from '../../src/support/errors.ts';
import { scratch } from '../support/cli.ts';

function file(text: string | Buffer, folder = scratch()) {
  const path = join(folder, 'table.csv');
  writeFileSync(path, text);
  return path;
}

describe('a kick table', () => {
  test.each([
    ['clean', 'x,y,length\n-1.5,2,3\n4,5,6.25\n'],
    ['from Windows', '\ufeffx,y,length\r\n-1.5,2,3\r\n4,5,6.25'],
    ['with decimal commas', 'x;y;length\n-1,5;2;3\n4;5;6,25\n'],
    ['with tabs and other columns', 'Length (m)\tnote\t Y \tX\n3\ta, b\t2\t-1.5\n6.25\t\t5\t4\n'],
    ['with a title and empty rows', 'Kicks; first half, left\n\nx,y,length\n,,\n-1.5,2,3\n\n4,5,6.25\n,,\n'],
    ['joined end to end', 'x,y,length\n-1.5,2,3\nx,y,length\n4,5,6.25\n'],
  ])('%s gives the same kicks', (_, text) => {
    expect(readKickTable(file(text))).toEqual([
      { x: -1.5, y: 2, length: 3 },
      { x: 4, y: 5, length: 6.25 },
    ]);
  });

  test('is refused in Latin-1, with the line', () => {
    const text = Buffer.from('x,y,length,note\n1,2,3,\n4,5,6,Müller\n', 'latin1');
    expect(() => readKickTable(file(text))).toThrow('line 3: not UTF-8 text');
  });

  test('of several chunks keeps every row, and its line numbers', () => {
    const rows = `x,y,length,note\n${'1,2,3,"a long remark,\nin two lines"\n'.repeat(40_000)}`;
    expect(readKickTable(file(rows))).toHaveLength(40_000);
    expect(() => readKickTable(file(`${rows}1,2,\n`))).toThrow('line 40002: length is empty');
  });

  test('leaves out rows in no sequence', () => {
    const kicks = readKickTable(file('side,x,y,length,sequence\nl,1,2,3,7\nl,40,0,9,\n'));
    expect(kicks).toEqual([{ x: 1, y: 2, length: 3, sequence: 7 }]);
  });

  test.each([
    ['', 'the file is empty'],
    ['1,2,3\n', 'no header row with the columns x, y and length'],
    ['x,y,length\n1,2,3\n1,,3\n', 'line 3: y is empty'],
    ['x,y,length\n1,2,far\n', 'line 2: length is "far", not a number'],
    ['x,y,length\n1,2,-3\n', 'line 2: length -3 is negative'],
    ['x,y,length\n1,5,2,3\n', 'line 2: 4 cells under a header of 3'],
    ['x,y,length\n1e9,2,3\n', 'beyond the limit'],
    ['x,y,length\n"1,2,3\n4,5,6\n', 'line 2: quoted field unterminated'],
    ['x,y,x,length\n1,2,3,4\n', 'two columns are called "x"'],
    ['side,x,y,length\nl,1,2,3\nr,1,2,3\n', 'both sides'],
  ])('%j is refused', (text, cause) => {
    expect(() => readKickTable(file(text))).toThrow(cause);
  });
});

describe('a judgement matrix', () => {
  test.each([
    ['of fractions', ',A,B,C\nA,1,3,1/7\nB,1/3,1,1\nC,7,1,1\n'],
    ['of rounded decimals', 'Team;A;B;C\nA;1;3;0,14\nB;0,33;1;1\nC;7;1;1\n'],
    ['filled above the diagonal', 'Likeness to T\n\n,A,B,C\nA,,3,0.143\nB,,,1\nC,,,\n'],
    ['with remarks and sums', ',A,B,C,Remarks\nA,1,3,1/7,unsure\nB,1/3,1,1,\nC,7,1,1,\nTotal,8.3,5,2.1,\n'],
    ['with rows in another order', ',A,B,C\nc,7,1,1\na,1,3,1/7\nb,1/3,1,1\n'],
  ])('%s gives the same judgements', (_, text) => {
    const { teams, matrix } = readJudgementTable(file(text));
    expect(teams).toEqual(['A', 'B', 'C']);
    expect(matrix.flat()).toEqual(
      [1, 3, 1 / 7, 1 / 3, 1, 1, 7, 1, 1].map((value) => expect.closeTo(value, 12)),
    );
  });

  test.each([
    [',A,B\nA,1,3\nB,3,1\n', 'line 2: the matrix is not reciprocal: A against B is 3, but the reverse is 3'],
    [',A,B\nA,2,3\nB,1/3,1\n', 'A against itself must be 1'],
    [',A,B\nA,1,12\nB,,1\n', '"12" under B is not from 1/9 to 9'],
    [',A,B\nA,1,3\nB,03-Jan,1\n', 'made a date of a fraction'],
    [',A,B\nA,1,\nB,,1\n', 'no judgement of A against B'],
    [',A,B,C\nA,1,1,1\nB,1,1,1\n', '"C" has no row'],
    ['1,3\n1/3,1\n', 'must both name the teams'],
  ])('%j is refused', (text, cause) => {
    expect(() => readJudgementTable(file(text))).toThrow(cause);
  });
});

test('text that looks like a formula is written as text and read back', () => {
  const text = formatCsv([
    ['name', 'js'],
    ['=1+1', -0.5],
  ]);
  expect(text).toBe(`name,js\n"'=1+1",-0.5`);
  expect(readDistanceTable(file(text))).toEqual([{ name: '=1+1', js: -0.5 }]);
});

test('a closing sum is no team', () => {
  expect(readDistanceTable(file('name,js\nA,1\nB,2\nTotal,3\n'))).toHaveLength(2);
});

const teams = ['A', 'B'].map((label) => ({ label, name: `Team ${label}`, js: 0.1, l2: 1e-6, emd: 2 }));
const key = { format: 'touchline-survey-key', version: 1, survey: 'abc', target: 'T', teams };
const answers = {
  format: 'touchline-survey-answers',
  version: 1,
  survey: 'abc',
  respondent: '',
  answers: [{ closer: 'B', farther: 'A', times: 5 }],
};

test.each([
  [{ version: 2 }, 'format version 2 needs a newer Touchline'],
  [{ survey: 'xyz' }, 'answers questionnaire xyz, but the key is that of abc'],
  [{ answers: [] }, 'A against B is not answered'],
])('answers with %j are refused', (change, cause) => {
  expect(() => readAnswers(file(JSON.stringify({ ...answers, ...change })), key)).toThrow(cause);
});

test.each([
  ['kick table', readKickTable, 'side,x,y,length,sequence\nl,-1.5,2,3,1\nl,4,5,6.25,2\n'],
  ['judgement matrix', readJudgementTable, ',A,B,C\nA,1,3,1/7\nB,1/3,1,1\nC,7,1,1\n'],
  ['distance table', readDistanceTable, 'name,human,js\nA,1,0.5\nB,2,0.25\n'],
  ['key', readSurveyKey, JSON.stringify(key)],
  ['answer file', (path) => readAnswers(path, key), JSON.stringify(answers)],
])('a cut or mutated %s gives finite numbers or a one-line error', (_, read, text) => {
  const folder = scratch();
  const junk = fc.string({ unit: fc.constantFrom(...',;"\n\r/.-e019A\0 {['), maxLength: 4 });
  fc.assert(
    fc.property(fc.nat(text.length), fc.oneof(fc.nat(3), fc.constant(999)), junk, (at, gone, added) => {
      let result;
      try {
        result = read(file(text.slice(0, at) + added + text.slice(at + gone), folder));
      } catch (error) {
        expect(error).toBeInstanceOf(TouchlineError);
        expect(error.message).toMatch(/^[^\n]*table\.csv: [^\n]+$/);
        return;
      }
      expect(JSON.stringify(result)).not.toContain('null');
    }),
    { numRuns: 400 },
  );
});
