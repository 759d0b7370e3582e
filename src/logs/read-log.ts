import type { MatchResult } from '../match/score.ts';
import type { Observation } from '../soccer/observation.ts';
import type { Side } from '../soccer/side.ts';
import { codeOf, fileError, messageOf, TouchlineError } from '../support/errors.ts';
import { BinaryLog } from './binary-format.ts';
import { CoachView } from './coach-view.ts';
import { fileChunks } from './file-chunks.ts';
import { jsonLineReader } from './json-format.ts';
import { Lines } from './lines.ts';
import type { ChunkReader, LoggedFrame, LogSink } from './log-record.ts';
import { textLineReader } from './text-format.ts';
import { Timeline } from './timeline.ts';
import { WireLog } from './wire-format.ts';

/** A full match has 25 to 50 MB. */
const MAX_BYTES = 2 ** 31;
const MAX_BYTES_WITHOUT_FRAME = 2 ** 24;

export interface LogSummary {
  names: Partial<Record<Side, string>>;
  /** The sides whose name is only the server's stand-in for a hidden one. */
  hidden: Side[];
  /** The time of the last frame. */
  cycles: number;
  /** The score where the log ends. `result.final` is false if that is before the final whistle. */
  result: MatchResult;
  /** Whether it lacks anything besides its end, such as its start or some cycles. */
  gaps: boolean;
  /** `binary` logs have no cards, and `coarse` ones, from versions 1 and 2, no velocities or player types either. */
  format: 'recording' | 'text' | 'binary' | 'coarse';
  /** The server's start as `YYYY-MM-DD hh:mm`, which a log gives in its last lines and a recording never. */
  date?: string;
  /** For `SeenMatches`, which tells that a log and a recording are the same match. */
  fingerprint: number[];
  /** Says what the log lacks, such as its end, with the file's name. */
  note?: string;
}

export interface ReadOptions {
  /** Gets each frame of a server's log with its fault bits and player types, just before the coach's view of it. */
  onTruth?: (frame: LoggedFrame) => void;
  /** Awaited after each piece of the file, for a caller that takes the observations more slowly than they come. */
  catchUp?: () => Promise<void>;
}

function readerFor(head: Buffer, sink: LogSink, wire: WireLog): ChunkReader {
  const start = head.toString('latin1', 0, 200);
  if (start.startsWith('ULG') && (head[3] === 2 || head[3] === 3)) return new BinaryLog(head[3], sink);
  if (/^\s*((ULG6|JSON)\s*\[|\[\s*\{\s*"(version|type|server_param)")/.test(start))
    return new Lines(jsonLineReader(sink));
  if (/^\s*ULG[456]\s/.test(start)) return new Lines(textLineReader(sink));
  if (/^\s*([<>] \(|# touchline wire )/.test(start)) return new Lines(wire.readLine);
  if (head[0] === 0 && (head[1] === 1 || head[1] === 2) && head.length >= 2052) return new BinaryLog(1, sink);
  const hint = /^\d+(,\d+)?\t/.test(start) ? ': this is a command log (.rcl); give the .rcg beside it' : '';
  throw new TouchlineError('input', `not a game log (.rcg) or a coach's recording (.wire)${hint}`);
}

/** Carries the caller's own error past the readers, which would take it for a fault in the file. */
class CallerError extends Error {}

function blameCaller(cause: unknown): never {
  throw new CallerError('', { cause });
}

function explain(path: string, cycle: number, error: unknown): unknown {
  if (error instanceof CallerError) return error.cause;
  if (codeOf(error)?.startsWith('Z_'))
    return fileError(path, `damaged gzip data after cycle ${cycle}: ${messageOf(error)}`);
  return error instanceof TouchlineError || codeOf(error) ? fileError(path, error) : error;
}

/** Streams a game log or a coach's recording, in any format, as the observations of an online coach. */
export async function readLog(
  path: string,
  onObservation: (observation: Observation) => void,
  { onTruth, catchUp }: ReadOptions = {},
): Promise<LogSummary> {
  let [bytes, bytesAtLastFrame] = [0, 0];
  const timeline = new Timeline((observation) => {
    if (observation.kind === 'frame') bytesAtLastFrame = bytes;
    try {
      onObservation(observation);
    } catch (cause) {
      blameCaller(cause);
    }
  });
  const emit = (observation: Observation) => timeline.observe(observation);
  const [view, wire] = [new CoachView(emit, onTruth), new WireLog(emit)];
  let reader: ChunkReader | undefined;
  let cut: string | undefined;
  try {
    for await (let chunk of fileChunks(path)) {
      if (!reader && chunk.toString('utf8', 0, 3) === '\ufeff') chunk = chunk.subarray(3);
      reader ??= readerFor(chunk, view, wire);
      bytes += chunk.length;
      if (bytes > MAX_BYTES) throw new TouchlineError('input', 'larger than the limit of 2 GiB unpacked');
      reader.push(chunk);
      await catchUp?.().catch(blameCaller);
      if (timeline.restarted) break;
      if (bytes - bytesAtLastFrame > MAX_BYTES_WITHOUT_FRAME) {
        throw new TouchlineError(
          'input',
          `more than the limit of 16 MiB without a frame after cycle ${timeline.cycles}`,
        );
      }
    }
    if (!reader) throw new TouchlineError('input', 'the file is empty');
    cut = reader.end();
    timeline.release();
  } catch (error) {
    throw explain(path, timeline.cycles, error);
  }
  const gaps = timeline.gaps();
  if (wire.malformed > 0) gaps.push(`unreadable datagrams left out: ${wire.malformed}`);
  const { names, cycles } = timeline;
  const { result } = timeline.scoreboard;
  const endsEarly = !result.final && !timeline.restarted && !timeline.empty;
  const end = `ends at cycle ${cycles}${cut ? `, ${cut}` : ''}, before the final whistle`;
  const remarks = endsEarly ? [...gaps, end] : gaps;
  return {
    names,
    hidden: timeline.hiddenSides(),
    cycles,
    result,
    gaps: gaps.length > 0,
    format: wire.used
      ? 'recording'
      : view.coarse
        ? 'coarse'
        : reader instanceof BinaryLog
          ? 'binary'
          : 'text',
    date: view.date,
    fingerprint: timeline.fingerprint.marks,
    note: remarks.length > 0 ? `${path}: ${remarks.join('; ')}` : undefined,
  };
}
