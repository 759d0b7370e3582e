// Versions 4 to 6: one S-expression a line. The quotes inside `msg` lines are not escaped, so those stay unparsed.
import { PLAY_MODES } from '../soccer/play-mode.ts';
import { parameterObservation, readMotion } from '../protocol/coach-messages.ts';
import { Scanner } from '../protocol/scanner.ts';
import { namedValues, parseSexp } from '../protocol/sexp.ts';
import type { LineReader } from './lines.ts';
import type { LogSink } from './log-record.ts';
import { PlayerReader } from './text-players.ts';

const RECORD = /^\((show|msg|playmode|team) \d/;

function readTeams(scanner: Scanner, sink: LogSink): void {
  const [left, right] = [scanner.word(), scanner.word()];
  const [leftScore, rightScore] = [scanner.number(), scanner.number()];
  const penalties = () =>
    scanner.atNumber() ? { scored: scanner.number(), missed: scanner.number() } : undefined;
  const l = { name: left, score: leftScore, penalties: penalties() };
  const r = { name: right, score: rightScore, penalties: penalties() };
  scanner.close();
  sink.teams(l, r);
}

function readShow(scanner: Scanner, sink: LogSink, playerReader: PlayerReader): void {
  const time = scanner.number();
  // A monitor's stream puts the mode and the score inside the frame.
  if (scanner.accept('(pm ')) {
    sink.playMode(PLAY_MODES[scanner.number()] ?? '');
    scanner.close();
  }
  if (scanner.accept('(tm ')) readTeams(scanner, sink);
  if (!scanner.accept('((b)')) scanner.fail('the ball');
  const ball = readMotion(scanner);
  scanner.close();
  const players = playerReader.readAll(scanner);
  scanner.close();
  if (scanner.peek() >= 0) scanner.fail('the end of the line');
  sink.show({ time, ball, players });
}

export function textLineReader(sink: LogSink): LineReader {
  const playerReader = new PlayerReader();
  let inMessage = false;
  return (bytes, start, end) => {
    if (inMessage && !RECORD.test(bytes.toString('latin1', start, start + 12))) return;
    inMessage = false;
    const scanner = new Scanner(bytes, start, end);
    if (scanner.accept('(show ')) return readShow(scanner, sink, playerReader);
    if (scanner.accept('ULG')) return;
    if (scanner.accept('(msg ')) {
      const text = bytes.toString('utf8', scanner.at, end);
      // The stray bytes that the server leaves in a recorded message may hold line ends.
      inMessage = !text.endsWith('")');
      return sink.message(text);
    }
    scanner.open();
    const head = scanner.word();
    if (head === 'playmode') {
      scanner.number();
      const mode = scanner.word();
      scanner.close();
      sink.playMode(mode);
    } else if (head === 'team') {
      scanner.number();
      readTeams(scanner, sink);
    } else {
      const observation = parameterObservation(
        head,
        namedValues(parseSexp(bytes.toString('utf8', start, end))),
      );
      if (observation) sink.observe(observation);
    }
  };
}
