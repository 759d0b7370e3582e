import { EventEmitter } from 'node:events';
import { type Side, SIDES } from '../soccer/side.ts';

type BySide = Record<Side, number>;

const leaderOf = ({ l, r }: BySide): Side | null => (l > r ? 'l' : r > l ? 'r' : null);

/**
 * What the server prints about a match, gathered line by line. It emits `team` with each new team's name,
 * `refusal` when a full team turns a player away, `departure` when a player leaves, and `giveUp` when the server
 * will wait no longer for a client's `(done)`.
 */
export class ServerReport extends EventEmitter {
  /** Left, then right. */
  readonly teams: string[] = [];
  readonly players: BySide = { l: 0, r: 0 };
  /** Cycles in which the server waited in vain for some client's `(done)`. */
  missedCycles = 0;
  over = false;
  goals: BySide | undefined;
  penalties: BySide | undefined;
  private penaltiesTaken: BySide = { l: 0, r: 0 };
  private coinToss: Side | undefined;
  /** Players who left early, by crash or red card. */
  readonly departed: BySide = { l: 0, r: 0 };
  private unfinished = '';

  /** By goals, else by the shoot-out, else by the toss of a coin where the rules have one. */
  get winner(): Side | null {
    const { goals, penalties, penaltiesTaken } = this;
    const byGoals = goals && leaderOf(goals);
    if (byGoals || !penalties) return byGoals ?? null;
    if (this.coinToss) return this.coinToss;
    // The referee calls a draw only after one kick more than the last pair, and that kick decides nothing.
    const leader = leaderOf(penalties);
    return leader === leaderOf(penaltiesTaken) && Math.abs(penalties.l - penalties.r) === 1 ? null : leader;
  }

  /** The side that has lost all its players, if one has. */
  get deserted(): Side | undefined {
    return SIDES.find((side) => this.players[side] > 0 && this.departed[side] >= this.players[side]);
  }

  read(text: string): void {
    const lines = (this.unfinished + text).split('\n');
    this.unfinished = lines.pop() ?? '';
    for (const line of lines) this.readLine(line.trim());
  }

  private readLine(line: string): void {
    const joined = /^A new \(v\d+\) player \((\S+) /.exec(line)?.[1];
    if (joined) {
      if (!this.teams.includes(joined)) this.emit('team', this.teams[this.teams.push(joined) - 1]);
      this.players[this.sideOf(joined)]++;
    }
    const left = /^A player disconnected : \((\S+) /.exec(line)?.[1];
    if (left && !this.over) {
      this.departed[this.sideOf(left)]++;
      this.emit('departure');
    }
    if (/^Warning:Too many (players|goalies)/.test(line)) this.emit('refusal');
    if (line.startsWith('Coin Toss Winner')) this.coinToss = line.includes('Left') ? 'l' : 'r';
    if (line.startsWith('Someone missed a cycle')) this.missedCycles++;
    if (line.startsWith('Waiting too long for clients')) this.emit('giveUp');
    // After a shoot-out, all leave before the server says that the match has ended.
    if (/^(Waiting after end of match|Final score:)/.test(line)) this.over = true;
    const goals = /^Score: (\d+) - (\d+)/.exec(line)?.map(Number);
    if (goals) this.goals = { l: goals[1], r: goals[2] };
    const kicks = /^Penalties: (\d+) \((\d+)\) - (\d+) \((\d+)\)/.exec(line)?.map(Number);
    if (kicks) this.penalties = { l: kicks[1], r: kicks[3] };
    if (kicks) this.penaltiesTaken = { l: kicks[2], r: kicks[4] };
  }

  private sideOf(team: string): Side {
    return team === this.teams[0] ? 'l' : 'r';
  }
}
