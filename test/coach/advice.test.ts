import { describe, expect, it, vi } from 'vitest';
import { advised, freeform, verdict } from './advised.ts';
import { bench, eleven, standing } from './support.ts';

describe('the verdict', () => {
  it('waits for a stoppage, and only the newest is sent, once', () => {
    const { find, run, stoppage, said } = advised();
    find(verdict('Old'));
    run(2, 30);
    find(verdict('New', 0.914));
    run(31, 40);
    stoppage(41);
    find(verdict('New', 0.99));
    stoppage(43);
    expect(said()).toEqual([[41, freeform('(opp New 91)')]]);
  });

  it('uses the window after 600 cycles of unbroken play', () => {
    const { find, run, said } = advised();
    find(verdict(null));
    run(2, 700);
    expect(said()).toEqual([[602, freeform('(opp unknown 93)')]]);
  });

  it('is held while the taker of a restart stands at the ball', () => {
    const { find, call, run, said } = advised();
    const withTakerAt = (x) => () => [...eleven('l'), standing('r', 2, { x, y: 0 })];
    call(2, 'kick_in_r');
    run(2, 10, withTakerAt(0.5));
    find(verdict('A'));
    run(11, 20, withTakerAt(0.5));
    run(21, 22, withTakerAt(5));
    expect(said()).toEqual([[21, freeform('(opp A 97)')]]);
  });

  it('is sent again after a tactic change, and with the description at half time', () => {
    const { find, stoppage, said } = advised();
    const style = {
      wing: 'left',
      directness: 0.314,
      passLength: 12.6,
      dribbleShare: 0.55,
      defensiveLine: 30.2,
    };
    find(verdict('A'));
    stoppage(10);
    find({ event: 'tactic-change' }, verdict('B'));
    stoppage(20);
    find({ event: 'description', style: { ...style, passers: [{ unum: 7 }], receivers: [] } });
    stoppage(30);
    expect(said().map(([, message]) => message)).toEqual(
      ['(opp A 97)', '(opp B 97)', '(opp B 97)(style left 31 13 55 30 7 0)'].map(freeform),
    );
  });

  it("spells any profile's name as one word that the server takes", () => {
    const { find, stoppage, said } = advised();
    find(verdict('Über team: "(2026)"'));
    stoppage(10);
    expect(said()).toEqual([[10, freeform('(opp _ber_team____2026__ 97)')]]);
  });

  it('keeps to the budget, and spreads out its end', () => {
    const { find, stoppage, run, said, warnings } = advised({ server: { say_coach_cnt_max: 4 } });
    for (let turn = 1; turn <= 40; turn++) {
      find(verdict(`T${turn}`));
      stoppage(10 * turn);
      run(10 * turn + 1, 10 * turn + 9);
    }
    expect(said().map(([cycle]) => cycle)).toEqual([10, 20, 90, 170]);
    expect(warnings).toEqual([]);
  });
});

describe("a team's own advice", () => {
  const hold = (unum) => `(info (6000 (true) (do our {${unum}} (hold))))`;

  it('follows the verdict, in a message of its own if it must', () => {
    const long = 'x'.repeat(128);
    const { find, stoppage, said } = advised({
      opponents: { A: { freeform: '(press 1)' }, unknown: { freeform: long } },
    });
    find(verdict('A'));
    stoppage(10);
    find(verdict(null));
    stoppage(20);
    expect(said().map(([, message]) => message)).toEqual(
      ['(opp A 97)(press 1)', '(opp unknown 93)', long].map(freeform),
    );
  });

  it('is given again when the verdict returns to its opponent, and dropped by a tactic change', () => {
    const { find, stoppage, said } = advised({ opponents: { A: { freeform: '(press 1)' } } });
    for (const [turn, name] of ['A', 'B', 'A', 'B'].entries()) {
      find(verdict(name));
      stoppage(10 + 2 * turn);
    }
    find(verdict('A'), { event: 'tactic-change' });
    stoppage(20);
    expect(said().map(([, message]) => message.includes('press'))).toEqual([true, false, true, false, false]);
    expect(said().at(-1)[1]).toBe('(freeform "(opp unknown 0)")');
  });

  it('sends one CLang message of a kind in each window of play, and the rest at a stoppage', () => {
    const { find, run, stoppage, said } = advised({ opponents: { A: { clang: [2, 3, 4, 5].map(hold) } } });
    find(verdict('A'));
    run(2, 320);
    stoppage(321);
    expect(said()).toEqual([
      [2, hold(2)],
      [301, hold(3)],
      [321, freeform('(opp A 97)')],
      [321, hold(4)],
      [321, hold(5)],
    ]);
  });
});

describe('a message that does not get through', () => {
  function failing(...replies) {
    const match = advised({ reply: () => replies.shift() });
    match.find(verdict('A'));
    match.stoppage(10);
    match.stoppage(20);
    return { cycles: match.said().map(([cycle]) => cycle), warnings: match.warnings };
  }

  it('is logged and tried again at the next stoppage if play had restarted', () => {
    const { cycles, warnings } = failing('cannot_say_freeform_while_playon');
    expect(cycles).toEqual([10, 20]);
    expect(warnings).toContainEqual(expect.stringContaining('cannot_say_freeform_while_playon'));
  });

  it('is sent again if it is lost', () => {
    expect(failing('lost', 'lost')).toEqual({
      cycles: [10, 10, 10],
      warnings: [expect.stringMatching(/no reply/)],
    });
  });

  it('is given up if the server can never parse it', () => {
    expect(failing(...Array(9).fill('could_not_parse_say')).cycles).toEqual([10, 10, 10]);
  });

  it('is not repeated once the server says that the budget is spent', () => {
    expect(failing('said_too_many_freeform_messages').cycles).toEqual([10]);
  });
});

it('carries on with its other duties after an exception in the analysis, logged once', () => {
  const { coach, see, commands, warnings } = bench();
  vi.spyOn(coach.scout, 'observe').mockImplementation(() => {
    throw new RangeError('no such cell');
  });
  for (let step = 0; step < 10; step++) see(0);
  expect(commands).toHaveLength(11);
  expect(warnings).toEqual(['carrying on after a fault in the analysis: no such cell']);
});

describe('the name that the players hear', () => {
  it('is not that of a stranger, for a profile called unknown', () => {
    const { find, stoppage, said } = advised({ opponents: { unknown: { freeform: '(press 0)' } } });
    find(verdict('unknown'));
    stoppage(10);
    expect(said()).toEqual([[10, freeform('(opp unknown_ 97)')]]);
  });

  it("comes with a twin's advice", () => {
    const { find, stoppage, said } = advised({ opponents: { B: { freeform: '(press 1)' } } });
    find({ ...verdict('A'), ranking: [{ name: 'A', probability: 0.97, twins: ['B'] }] });
    stoppage(10);
    expect(said()).toEqual([[10, freeform('(opp A 97)(press 1)')]]);
  });

  it('misses those who never declared CLang, which is warned of once', () => {
    const { see, warnings } = bench({ listening: [1, 2, 3, 4, 5, 6, 7, 8, 10] });
    for (let step = 0; step < 100; step++) see(0);
    expect(warnings).toEqual([expect.stringMatching(/\(clang \(ver 7 8\)\).* no\. 9, 11$/)]);
  });
});
