import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { choiceFor } from '../../src/coach/playbook/choice.ts';
import { playbookFrom, readPlaybook } from '../../src/coach/playbook/playbook.ts';
import { jsonLines, scratch, touchline } from '../support/cli.ts';
import { advised, freeform, verdict } from './advised.ts';
import { bench, eleven } from './support.ts';

const tactics = {
  deep: { settings: { line: [-12, -4], width: -20, press: 0 } },
  high: { settings: { line: 6 } },
  ours: {},
};
const book = (more = {}) =>
  playbookFrom({ tactics, default: 'deep', opponents: { A: 'high', B: 'high', C: 'ours' }, ...more });
const called = (events) => events.filter(({ event }) => event === 'tactic').map(({ tactic }) => tactic);

describe('the choice', () => {
  const watching = (chances, unknown = 0) => ({
    ...verdict(null),
    state: 'watching',
    ranking: Object.entries(chances).map(([name, probability]) => ({ name, probability })),
    unknown,
  });

  it.each([
    ['an opponent with an entry', verdict('C'), 'ours', 'opponent'],
    ['a twin of one', { ...verdict('X'), ranking: [{ name: 'X', twins: ['A'] }] }, 'high', 'opponent'],
    ['a profile with none', verdict('X'), 'deep', 'default'],
    ['a stranger who is like none', verdict(null), 'deep', 'default'],
    ['a stranger who is like some', { ...verdict(null), like: ['X', 'C', 'A'] }, 'ours', 'like'],
    ['likely profiles that agree', watching({ A: 0.3, B: 0.3, X: 0.38, C: 0.02 }), 'high', 'likely'],
    ['likely profiles that do not', watching({ A: 0.6, C: 0.4 }), 'deep', 'default'],
    ['a profile or else a stranger', watching({ A: 0.6 }, 0.4), 'deep', 'default'],
    ['a profile named like a property', verdict('constructor'), 'deep', 'default'],
  ])('for %s', (_, seen, tactic, reason) => {
    expect(choiceFor(book(), seen)).toMatchObject({ tactic, reason });
  });

  it('is harder to take up than to keep', () => {
    const seen = watching({ A: 0.8, C: 0.2 });
    expect([null, 'high'].map((held) => choiceFor(book(), seen, held).tactic)).toEqual(['deep', 'high']);
  });

  it('goes by an entry for strangers before likeness, and by neither likeness nor chances without `guess`', () => {
    const stranger = { ...verdict(null), like: ['A'] };
    expect(choiceFor(book({ opponents: { A: 'high', unknown: 'ours' } }), stranger).tactic).toBe('ours');
    for (const seen of [stranger, watching({ A: 1 })])
      expect(choiceFor(book({ guess: false }), seen).tactic).toBe('deep');
  });
});

describe('the coach', () => {
  it('gives the default before kick-off, with the middle of a range and no zero', () => {
    const { see, said } = bench({ playbook: book() });
    see(0);
    expect(said()).toEqual([[0, freeform('(tactic deep line -8 width -20)')]]);
  });

  it('says it again to a player who joins later', () => {
    const { coach, see, said } = bench({ playbook: book(), listening: [1] });
    see(0);
    coach.receive({ kind: 'clang', unum: 2 });
    see(0);
    expect(said()).toHaveLength(2);
  });

  it('follows the verdict through a tactic change, and takes back a tactic that no longer applies', () => {
    const { find, stoppage, said } = advised({ playbook: book({ default: undefined }) });
    find(verdict('A'));
    stoppage(10);
    find({ event: 'tactic-change', from: 'A', to: 'C' }, verdict('C'));
    stoppage(20);
    find(verdict(null));
    stoppage(30);
    expect(said().map(([, message]) => message)).toEqual(
      ['(opp A 97)(tactic high line 6)', '(opp C 97)(tactic ours)', '(opp unknown 93)(tactic none)'].map(
        freeform,
      ),
    );
  });

  it('obeys the first rule that holds, and goes back when none does', () => {
    const rules = [
      { when: { extraPlayers: { atMost: -1 } }, tactic: 'ours' },
      { when: { lead: { atMost: -1 }, cyclesLeft: { atMost: 1000 } }, tactic: 'high' },
    ];
    const { call, run, events } = advised({ playbook: book({ rules }) });
    call(2, 'goal_r_1');
    run(4990, 5010);
    call(5010, 'goal_l_1');
    run(5011, 5012);
    run(5013, 5014, () => [...eleven('l').slice(1), ...eleven('r')]);
    expect(events.filter(({ event }) => event === 'tactic').slice(1)).toMatchObject([
      { cycle: 5000, tactic: 'high', reason: 'rule' },
      { cycle: 5011, tactic: 'deep', reason: 'default' },
      { cycle: 5013, tactic: 'ours', reason: 'rule' },
    ]);
  });

  it('counts only our own bookings, and keeps a rule to its opponents', () => {
    const rules = [{ when: { yellowCards: { atLeast: 2 }, against: ['X'] }, tactic: 'ours' }];
    const { call, see, find, events } = advised({ playbook: book({ rules }) });
    find(verdict('X'));
    for (const card of ['l_3', 'r_4', 'r_5']) call(2, `yellow_card_${card}`);
    see(2);
    expect(called(events)).toEqual(['deep']);
    call(3, 'yellow_card_l_4');
    see(3);
    find(verdict('A'));
    see(4);
    expect(called(events)).toEqual(['deep', 'ours', 'high']);
  });

  it('says nothing with advice switched off', () => {
    const { see, said } = bench({ playbook: book(), settings: { advice: { enabled: false } } });
    see(0);
    expect(said()).toEqual([]);
  });
});

describe('a playbook', () => {
  const many = Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`setting${at}`, 1]));

  it.each([
    [{ default: 'depe' }, /default: there is no tactic "depe".*deep/],
    [{ opponents: { A: 'toString' } }, /opponents.A: there is no tactic/],
    [
      { rules: [{ when: { leed: { atMost: 1 } }, tactic: 'deep' }] },
      /rules.0.when: unknown setting "leed".*lead/,
    ],
    [{ rules: [{ when: { lead: {} }, tactic: 'deep' }] }, /rules.0.when.lead: give atLeast/],
    [{ tactics: { ...tactics, 'a b': {} } }, /tactics.a b: a name is/],
    [{ tactics: { ...tactics, none: {} } }, /tactics.none: "none" means/],
    [{ tactics: { ...tactics, x: { settings: { line: [3, 1] } } } }, /tactics.x.settings.line: .*range/],
    [{ tactics: { ...tactics, x: { settings: many } } }, /tactics.x: .* at most 128/],
    [{ version: 2 }, /needs a newer Touchline/],
    [{ format: 'touchline-profile' }, /this is not a playbook/],
  ])('with %j is refused by place and cause', (change, message) => {
    const path = join(scratch(), 'book.json');
    writeFileSync(path, JSON.stringify({ ...book(), ...change }));
    expect(() => readPlaybook(path)).toThrow(message);
    expect(() => readPlaybook(path)).toThrow(path);
  });

  it.each(['config/playbook.json', 'samples/playbook.json'])('%s opens', (path) => {
    expect(readPlaybook(path).tactics.stock.settings).toEqual({});
  });

  it('is followed in a replay, and the shipped one fits the shipped profiles', async () => {
    const kit = ['--profiles', 'samples/profiles', '--playbook', 'samples/playbook.json'];
    const { stdout, stderr } = await touchline([
      'replay',
      'samples/match.rcg.gz',
      '--opponent',
      'r',
      '--json',
      ...kit,
    ]);
    const lines = jsonLines(stdout);
    expect(stderr).toBe('');
    expect(lines.find(({ event }) => event === 'tactic').cycle).toBeLessThanOrEqual(1);
    expect(lines.some(({ message }) => message?.includes('(tactic '))).toBe(true);
  });
});
