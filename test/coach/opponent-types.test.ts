import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Coach } from '../../src/coach/coach.ts';
import { coachSettings } from '../../src/coach/settings.ts';
import { readLog } from '../../src/logs/read-log.ts';
import { Library } from '../../src/scouting/library.ts';
import { hasShared, shared } from '../support/shared.ts';
import { openingMessages } from './support.ts';

const TRUTH = 'ADQKOFLIEHJ';
const settings = coachSettings({ advice: { enabled: false } });

function listener(side) {
  const said = [];
  const onEvent = ({ event, cycle, message }) => {
    const letters = event === 'say' && /\(pt (\S+?)\)/.exec(message)?.[1];
    if (letters) said.push({ cycle, letters });
  };
  return { said, coach: new Coach({ side, library: new Library([]), settings, onEvent }) };
}

function announced(messages) {
  const { said, coach } = listener('l');
  for (const message of messages) coach.receive(message);
  return said;
}

const isRight = (letters, truth) => [...letters].every((letter, i) => letter === '-' || letter === truth[i]);

describe("opponents' types", () => {
  const opening = openingMessages();

  it('are all told at the first stoppage after kick-off', () => {
    expect(announced(opening).at(-1)).toEqual({ cycle: 120, letters: TRUTH });
  });

  it('are never wrong, whatever is lost, repeated or swapped', () => {
    const faults = fc.array(fc.tuple(fc.nat(400), fc.constantFrom('lose', 'repeat', 'swap')), {
      size: 'large',
    });
    fc.assert(
      fc.property(faults, (list) => {
        const messages = [...opening];
        for (const [at, fault] of list) {
          const [a, b] = messages.slice(at, at + 2);
          messages.splice(at, 2, ...{ lose: [b], repeat: [a, a, b], swap: [b, a] }[fault]);
        }
        return announced(messages).every(({ letters }) => isRight(letters, TRUTH));
      }),
      { numRuns: 40 },
    );
  });

  it('are put right when the notice of a substitution is lost', () => {
    const swapped = opening.map((message) => {
      if (message.kind !== 'frame' || message.frame.time < 200) return message;
      const shirt = ({ side, unum }) => (side === 'r' && (unum === 2 || unum === 3) ? 5 - unum : unum);
      const players = message.frame.players.map((player) => ({ ...player, unum: shirt(player) }));
      return { ...message, frame: { ...message.frame, players } };
    });
    expect(announced(swapped).at(-1)).toEqual({ cycle: 332, letters: 'AQDKOFLIEHJ' });
  });

  it.skipIf(!hasShared)('follow the substitutions of a whole match', async () => {
    const { said, coach } = listener('l');
    await readLog(shared('matches/full/HELIOS_base-vs-Cyrus2DBase.coach-l.wire.gz'), (each) =>
      coach.receive(each),
    );
    expect(said.at(-1).letters).toBe('ADQKOFCIEGN');
    expect(said.find(({ cycle }) => cycle > 120).letters).toMatch(/^ADQKOF[L-]IE-J$/);
  });
});
