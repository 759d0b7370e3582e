// Versions 1 to 3: big-endian C structs after a 16-bit tag, with garbage in the padding.
// Version 1 has no header and pads every record to one size. Only version 3 has velocities and parameters.
import type { Motion } from '../soccer/observation.ts';
import { PLAY_MODES } from '../soccer/play-mode.ts';
import { TouchlineError } from '../support/errors.ts';
import {
  NO_TYPE,
  type ChunkReader,
  type LoggedFrame,
  type LoggedPlayer,
  type LogSink,
} from './log-record.ts';

const TAG = {
  nothing: 0,
  show: 1,
  message: 2,
  draw: 3,
  blank: 4,
  playMode: 5,
  teams: 6,
  playerType: 7,
  server: 8,
};
/** The size of each record after its tag, by tag, in version 3. A message's text comes on top. */
const BODY_BYTES = [0, 1428, 4, 74, 0, 1, 36, 88, 396, 132];
const OLD_SHOW_BYTES = 316;
const V1_BODY_BYTES = 2050;

const SERVER_OFFSETS = {
  goal_width: 0,
  player_size: 8,
  ball_size: 104,
  ball_decay: 108,
  ball_rand: 112,
  ball_speed_max: 120,
  kick_power_rate: 132,
  kickable_margin: 136,
};
const TYPE_OFFSETS = {
  player_speed_max: 4,
  stamina_inc_max: 8,
  player_decay: 12,
  inertia_moment: 16,
  dash_power_rate: 20,
  player_size: 24,
  kickable_margin: 28,
  kick_rand: 32,
  extra_stamina: 36,
  effort_max: 40,
  effort_min: 44,
};
const HALF_TIME_OFFSET = 254;

const real = (body: Buffer, at: number) => body.readInt32BE(at) / 65536;

function reals(body: Buffer, offsets: Record<string, number>): Record<string, number> {
  return Object.fromEntries(Object.entries(offsets).map(([name, at]) => [name, real(body, at)]));
}

function motion(body: Buffer, at: number): Motion {
  return { x: real(body, at), y: real(body, at + 4), vx: real(body, at + 8), vy: real(body, at + 12) };
}

function place(body: Buffer, at: number): Motion {
  return { x: body.readInt16BE(at) / 16, y: body.readInt16BE(at + 2) / 16, vx: 0, vy: 0 };
}

function allPlayers(
  read: (index: number) => Omit<LoggedPlayer, 'side' | 'unum' | 'pointing'>,
): LoggedPlayer[] {
  return Array.from({ length: 22 }, (_, index) => {
    const { type, state, x, y, vx, vy, body } = read(index);
    return {
      side: index < 11 ? 'l' : 'r',
      unum: (index % 11) + 1,
      type,
      state,
      x,
      y,
      vx,
      vy,
      body,
      pointing: false,
    };
  });
}

export class BinaryLog implements ChunkReader {
  private pending: Buffer = Buffer.alloc(0);
  private offset = 0;

  constructor(
    private readonly version: number,
    private readonly sink: LogSink,
  ) {}

  push(chunk: Buffer): void {
    const bytes = Buffer.concat([this.pending, chunk]);
    let at = this.offset === 0 && this.version > 1 ? 4 : 0;
    try {
      for (let end; (end = this.recordEnd(bytes, at)) <= bytes.length; at = end) {
        this.readRecord(bytes.readUInt16BE(at), bytes.subarray(at + 2, end));
      }
    } catch (error) {
      if (!(error instanceof TouchlineError)) throw error;
      throw new TouchlineError('input', `byte ${this.offset + at}: ${error.message}`);
    }
    this.offset += at;
    this.pending = bytes.subarray(at);
  }

  end(): string | undefined {
    return this.pending.length > 0 ? `in the middle of the record at byte ${this.offset}` : undefined;
  }

  private recordEnd(bytes: Buffer, at: number): number {
    if (at + 2 > bytes.length) return Infinity;
    const tag = bytes.readUInt16BE(at);
    if (tag >= (this.version === 3 ? BODY_BYTES.length : TAG.playMode)) {
      throw new TouchlineError('input', `no record of log version ${this.version} has the tag ${tag}`);
    }
    if (this.version === 1) return at + 2 + V1_BODY_BYTES;
    if (tag === TAG.message) return at + 6 > bytes.length ? Infinity : at + 6 + bytes.readUInt16BE(at + 4);
    return at + 2 + (tag === TAG.show && this.version === 2 ? OLD_SHOW_BYTES : BODY_BYTES[tag]);
  }

  private readRecord(tag: number, body: Buffer): void {
    if (tag === TAG.show) {
      this.sink.show(this.version === 3 ? this.readShow(body) : this.readOldShow(body));
    } else if (tag === TAG.message) {
      this.sink.message(body.toString('utf8', this.version === 1 ? 2 : 4).split('\0')[0]);
    } else if (tag === TAG.playMode) {
      this.readMode(body);
    } else if (tag === TAG.teams) {
      this.readTeams(body);
    } else if (tag === TAG.playerType) {
      this.sink.observe({
        kind: 'player-type',
        values: { id: body.readInt16BE(0), ...reals(body, TYPE_OFFSETS) },
      });
    } else if (tag === TAG.server) {
      this.sink.observe({
        kind: 'server-param',
        values: { ...reals(body, SERVER_OFFSETS), half_time: body.readInt16BE(HALF_TIME_OFFSET) },
      });
    }
  }

  private readMode(body: Buffer): void {
    if (body[0] >= PLAY_MODES.length)
      throw new TouchlineError('input', `no play mode has the number ${body[0]}`);
    this.sink.playMode(PLAY_MODES[body[0]]);
  }

  private readTeams(body: Buffer): void {
    const team = (at: number) => ({
      name: body.toString('utf8', at, at + 16).split('\0')[0],
      score: body.readInt16BE(at + 16),
    });
    this.sink.teams(team(0), team(18));
  }

  private readShow(body: Buffer): LoggedFrame {
    const players = allPlayers((index) => {
      const at = 16 + 64 * index;
      const degrees = (real(body, at + 20) * 180) / Math.PI;
      return {
        state: body.readUInt16BE(at),
        type: body.readInt16BE(at + 2),
        body: degrees,
        ...motion(body, at + 4),
      };
    });
    return { time: body.readUInt16BE(1424), ball: motion(body, 0), players };
  }

  private readOldShow(body: Buffer): LoggedFrame {
    this.readMode(body);
    this.readTeams(body.subarray(2));
    const players = allPlayers((index) => {
      const at = 50 + 12 * index;
      return {
        state: body.readUInt16BE(at),
        type: NO_TYPE,
        body: body.readInt16BE(at + 6),
        ...place(body, at + 8),
      };
    });
    return { time: body.readUInt16BE(314), ball: place(body, 46), players };
  }
}
