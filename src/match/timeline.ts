import type { Observation } from '../soccer/observation.ts';
import type { Parameters } from '../soccer/parameters.ts';
import { SIDES, type Side } from '../soccer/side.ts';

/** Datagrams overtake each other by a cycle or two. A clock that falls further back belongs to another match. */
const MOST_CYCLES_LATE = 20;
/** Fewer missing cycles in a row are lost datagrams, which cost next to nothing. */
const LEAST_CYCLES_MISSED = 5;

/** Follows a log's clock: keeps out what is not part of the match, and remembers what the log lacks. */
export class Timeline {
  names: Partial<Record<Side, string>> = {};
  /** The time of the last frame. */
  cycles = 0;
  /** Set once a second match begins. */
  restarted = false;
  private firstCycle: number | undefined;
  private missingCycles = 0;
  private over = false;
  private server: Parameters = {};

  /** Whether the observation belongs to the match. */
  admits(observation: Observation): boolean {
    const { kind } = observation;
    if (kind === 'frame' || kind === 'referee') {
      const time = kind === 'frame' ? observation.frame.time : observation.time;
      this.restarted ||= time < this.cycles - MOST_CYCLES_LATE;
    }
    if (this.restarted) return false;
    if (kind === 'frame') return this.advance(observation.frame.time);
    if (kind === 'referee') this.over ||= observation.call === 'time_over';
    // The next match's parameters and names come ahead of its clock.
    else if (kind === 'server-param' && this.cycles === 0) this.server = observation.values;
    else if (kind === 'teams') this.names = { ...observation.names, ...(this.cycles > 0 && this.names) };
    return true;
  }

  /** The sides shown under the server's stand-in names. */
  hiddenSides(): Side[] {
    return SIDES.filter(
      (side) => this.names[side] && this.names[side] === this.server[`fixed_teamname_${side}`],
    );
  }

  /** What the log lacks. `cut` says how its last record was cut, if it was. */
  remarks(cut: string | undefined): string[] {
    if (this.firstCycle === undefined) return ['ends before its first frame'];
    const remarks = [
      this.firstCycle > LEAST_CYCLES_MISSED && `starts at cycle ${this.firstCycle}`,
      this.missingCycles > 0 && `lacks ${this.missingCycles} cycles in the middle`,
      this.restarted
        ? `another match starts after cycle ${this.cycles} and is left out; give each match a file of its own`
        : !this.over && `ends at cycle ${this.cycles}${cut ? `, ${cut}` : ''}, before the final whistle`,
    ];
    return remarks.filter((remark) => typeof remark === 'string');
  }

  private advance(time: number): boolean {
    if (time < this.cycles) return false;
    const missed = this.firstCycle === undefined ? 0 : time - this.cycles - 1;
    if (missed >= LEAST_CYCLES_MISSED) this.missingCycles += missed;
    this.firstCycle ??= time;
    this.cycles = time;
    return true;
  }
}
