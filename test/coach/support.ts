import { Coach } from '../../src/coach/coach.ts';
import { coachSettings } from '../../src/coach/settings.ts';
import { CoachMessageReader } from '../../src/protocol/coach-messages.ts';
import { Library } from '../../src/scouting/library.ts';
import { receivedIn } from '../support/wire-server.ts';

export function openingMessages() {
  const reader = new CoachMessageReader();
  return receivedIn().map((text) => reader.read(Buffer.from(text)));
}

export const PARAMETERS = openingMessages().filter(({ kind }) => /param|player-type/.test(kind));

export const decayOf = (id) => PARAMETERS.find(({ values }) => values.id === id).values.player_decay;

export function standing(side, unum, more = {}) {
  const x = (side === 'l' ? -1 : 1) * (10 + unum);
  return { side, unum, goalie: unum === 1, x, y: 20, vx: 0, vy: 0, body: 0, action: null, ...more };
}

export const eleven = (side) => Array.from({ length: 11 }, (_, i) => standing(side, i + 1));

/** A coach on the left, with a server that accepts whatever `reply` does not answer otherwise. */
export function bench({
  settings = {},
  server = {},
  library = new Library([]),
  expect = undefined,
  playbook = undefined,
  listening = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
  reply = (command): unknown => void command,
} = {}) {
  const [events, commands, warnings, unanswered] = [[], [], [], []];
  const coach = new Coach({
    side: 'l',
    library,
    expect,
    playbook,
    settings: coachSettings(settings),
    onEvent: (event) => events.push(event),
    // Tests skip over cycles that do not matter to them.
    onWarning: (message) => /joined late|being lost/.test(message) || warnings.push(message),
    send: (command) => [commands, unanswered].forEach((list) => list.push(command)),
  });
  for (const message of PARAMETERS) {
    const values = { ...message.values, ...(message.kind === 'server-param' && server) };
    coach.receive({ ...message, values });
  }
  for (const unum of listening) coach.receive({ kind: 'clang', unum });
  const call = (time, word) => coach.receive({ kind: 'referee', time, call: word });
  function see(time, players = [...eleven('l'), ...eleven('r')]) {
    coach.receive({ kind: 'frame', frame: { time, ball: { x: 0, y: 0, vx: 0, vy: 0 }, players } });
    while (unanswered.length > 0) {
      const command = unanswered.shift();
      const refusal = reply(command);
      if (refusal === undefined) coach.receive({ kind: 'ok', words: command.match(/\w+/g) });
      else if (refusal !== 'lost') coach.receive({ kind: 'error', words: [refusal] });
    }
  }
  function run(from, to, players?) {
    for (let time = from; time <= to; time++) see(time, players?.(time));
  }
  const said = () =>
    events.filter(({ event }) => event === 'say').map(({ cycle, message }) => [cycle, message]);
  return { coach, events, commands, warnings, call, see, run, said };
}
