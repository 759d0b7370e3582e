import { EventEmitter } from 'node:events';
import type { Side } from '../soccer/side.ts';

type BySide = Record<Side, number>;

/** What the server prints about a match, gathered line by line. It emits `team` with each new team's name. */
export class ServerReport extends EventEmitter {
  /** Left, then right. */
  readonly teams: string[] = [];
  readonly players: BySide = { l: 0, r: 0 };
  /** Cycles in which the server waited in vain for some client's `(done)`. */
  missedCycles = 0;
  over = false;
  goals: BySide | undefined;
  penalties: BySide | undefined;
  private readonly gone: BySide = { l: 0, r: 0 };
  private goneByLastKickOff: BySide = { l: 0, r: 0 };
  private readonly unfinished = { stdout: '', stderr: '' };

  /** Players who left early, by crash or red card. After a shoot-out they all leave before the server says it is over. */
  get departed(): BySide {
    return this.penalties ? this.goneByLastKickOff : this.gone;
  }

  read(text: string, stream: 'stdout' | 'stderr'): void {
    const lines = (this.unfinished[stream] + text).split('\n');
    this.unfinished[stream] = lines.pop() ?? '';
    for (const line of lines) this.readLine(line.trim());
  }

  private readLine(line: string): void {
    const joined = /^A new \(v\d+\) player \((\S+) /.exec(line)?.[1];
    if (joined) {
      if (!this.teams.includes(joined)) this.emit('team', this.teams[this.teams.push(joined) - 1]);
      this.players[this.sideOf(joined)]++;
    }
    const left = /^A player disconnected : \((\S+) /.exec(line)?.[1];
    if (left && !this.over) this.gone[this.sideOf(left)]++;
    if (line.startsWith('Kick_off')) this.goneByLastKickOff = { ...this.gone };
    if (line.startsWith('Someone missed a cycle')) this.missedCycles++;
    if (line.startsWith('Waiting after end of match')) this.over = true;
    const score = /^(Score|Penalties): (\d+)[^-]*- (\d+)/.exec(line);
    if (score)
      this[score[1] === 'Score' ? 'goals' : 'penalties'] = { l: Number(score[2]), r: Number(score[3]) };
  }

  private sideOf(team: string): Side {
    return team === this.teams[0] ? 'l' : 'r';
  }
}
