import { describe, expect, it } from 'vitest';
import { bench, decayOf, eleven, PARAMETERS, standing } from './support.ts';

const changes = (commands) =>
  commands.filter((command) => command.startsWith('(change')).map((text) => text.match(/\d+/g).map(Number));

describe('the line-up', () => {
  it('hands out types by top speed, and among equals by acceleration and stamina', () => {
    const { see, commands } = bench();
    for (let step = 0; step < 30; step++) see(0);
    const letters = changes(commands)
      .sort(([a], [b]) => a - b)
      .map(([, type]) => String.fromCharCode(65 + type));
    expect(letters.join('')).toBe('ADQIKLOFEHJ');
  });

  it('follows the order and goalie type set, whoever keeps goal', () => {
    const { see, commands } = bench({ settings: { lineUp: { goalieType: 'fastest', order: [7, 1] } } });
    see(
      0,
      eleven('l').map((player) => ({ ...player, goalie: player.unum === 5 })),
    );
    expect(changes(commands).slice(0, 3)).toEqual([
      [5, 9],
      [7, 3],
      [1, 16],
    ]);
    expect(new Set(changes(commands).map(([, type]) => type)).size).toBe(11);
  });

  it('serves players as they connect, repeats what is lost, and stops at kick-off', () => {
    let lost = 0;
    const { see, call, run, commands, events } = bench({ reply: () => (lost++ === 0 ? 'lost' : undefined) });
    for (let step = 0; step < 10; step++) see(0, eleven('l').slice(0, step < 2 ? 1 : 2));
    call(0, 'kick_off_l');
    run(1, 20);
    expect(changes(commands)).toEqual([
      [1, 0],
      [2, 3],
      [1, 0],
    ]);
    expect(events.filter(({ event }) => event === 'substitution')).toHaveLength(2);
  });

  it('can be switched off', () => {
    const { see, commands } = bench({ settings: { lineUp: { enabled: false } } });
    for (let step = 0; step < 30; step++) see(0);
    expect(commands).toEqual([]);
  });
});

describe('substitutions', () => {
  const { dash_power_rate, effort_max } = PARAMETERS.find(({ values }) => values.id === 0).values;

  /** Shirts 6 to 9 dash all the time, 9 the hardest, in a match with little stamina. */
  function tiringMatch(options = {}) {
    const match = bench({ server: { half_time: 30, stamina_capacity: 10_000 }, ...options });
    const players = (time) =>
      eleven('l').map(({ unum }) => {
        const speed =
          unum > 5 && unum < 10 ? (unum * 10 * dash_power_rate * effort_max) / (1 - decayOf(0)) : 0;
        return standing('l', unum, { x: time * speed, vx: speed * decayOf(0) });
      });
    match.call(300, 'play_on');
    match.run(301, 550, players);
    const inPlay = changes(match.commands);
    match.call(551, 'offside_r');
    for (let step = 0; step < 20; step++) match.see(551, players(551));
    return { ...match, inPlay };
  }

  it('bring on the fastest free types for the three most tired, at a stoppage', () => {
    const { commands, inPlay, warnings } = tiringMatch();
    expect(inPlay).toEqual([]);
    expect(changes(commands)).toEqual([
      [9, 9],
      [8, 3],
      [7, 16],
    ]);
    expect(warnings).toEqual([]);
  });

  it('stop when the server has none left', () => {
    const { commands, warnings } = tiringMatch({
      reply: (command) => (command.startsWith('(change') ? 'no_subs_left' : undefined),
    });
    expect(changes(commands)).toHaveLength(1);
    expect(warnings).toEqual([expect.stringContaining('no_subs_left')]);
  });

  it.each([{ enabled: false }, { lastCycles: 40 }, { staminaLeft: 0, lastCycles: 0 }])(
    'are not made under %j',
    (substitutions) => {
      expect(changes(tiringMatch({ settings: { substitutions } }).commands)).toEqual([]);
    },
  );
});
