import type { Frame, SeenPlayer } from '../soccer/observation.ts';
import type { Side } from '../soccer/side.ts';
import { MAX_REFUSALS, REPLY_FRAMES, type Outlet } from './events.ts';
import { fastestFreeType, planLineUp, SHIRTS } from './line-up.ts';
import type { MatchState } from '../match/match-state.ts';
import type { OfferedType } from './player-types.ts';
import type { Rules } from './rules.ts';
import type { CoachSettings } from './settings.ts';
import { staminaSpent } from './stamina.ts';

/** How long the line-up waits for the goalie to connect, and for player types that are missing. */
const PATIENCE_FRAMES = 20;

/** In play, stamina is counted for this many frames together, while the processor's caches are warm. */
const COUNTED_TOGETHER = 50;

const REFUSALS = /sub_while|no_subs_left|of_that_type|no_such_player|out_of_range_player_type/;

interface Member {
  type: number;
  spent: number;
  last?: SeenPlayer;
}

interface Request {
  type: number;
  reason: 'line-up' | 'tired';
  sentAt: number;
}

/** Our own players: their types before kick-off, and fresh legs late in the match. */
export class Squad {
  private readonly members: Member[] = SHIRTS.map(() => ({ type: 0, spent: 0 }));
  private readonly requests = new Map<number, Request>();
  /** Types that have left the pitch or been refused, and cannot come on. */
  private readonly spentTypes: number[] = [];
  private readonly uncounted: { frame: Frame; types: OfferedType[]; rules: Rules }[] = [];
  private planned = false;
  private substitutionsMade = 0;
  private refusals = 0;

  constructor(
    private readonly side: Side,
    private readonly settings: CoachSettings,
    private readonly match: MatchState,
    private readonly outlet: Outlet,
  ) {}

  /** The server says that one of ours now has this type. It says so twice when we asked. */
  changed(unum: number, type: number): void {
    const member = this.members[unum - 1] as Member | undefined;
    if (!member) return;
    this.countStamina();
    const request = this.requests.get(unum);
    if (request?.type === type) {
      this.requests.delete(unum);
      if (request.reason === 'tired') this.substitutionsMade++;
      this.outlet.emit({ event: 'substitution', cycle: this.match.time, unum, type, reason: request.reason });
    }
    if (member.type === type && request?.type !== type) return;
    if (this.match.time > 0) this.spentTypes.push(member.type);
    this.members[unum - 1] = { type, spent: 0 };
  }

  /** Whether this refusal was of a change of type. It names no player, so all open requests are reconsidered. */
  refused(cause: string): boolean {
    if (!REFUSALS.test(cause)) return false;
    if (cause === 'no_subs_left' || cause.endsWith('shootouts')) this.substitutionsMade = Infinity;
    if (cause === 'cannot_sub_while_playon') this.match.learnPlayIsOn();
    else this.refusals++;
    for (const [unum, { type, reason }] of this.requests) {
      if (reason === 'line-up') continue;
      if (cause.includes('of_that_type')) this.spentTypes.push(type);
      this.requests.delete(unum);
    }
    return true;
  }

  /** A break refills everyone, except that before extra time a drained player's recovery stays ruined. */
  rested(time: number, rules: Rules): void {
    this.countStamina();
    for (const member of this.members) {
      if (time < rules.normalTime || (time === rules.normalTime && member.spent < rules.staminaCapacity)) {
        member.spent = 0;
      }
    }
  }

  see(frame: Frame, types: OfferedType[], rules: Rules): void {
    if (frame.time > 0 && this.settings.substitutions.enabled) this.uncounted.push({ frame, types, rules });
    const idle = frame.time > 0 && !this.match.stopped && this.requests.size === 0;
    if (idle && this.uncounted.length < COUNTED_TOGETHER) return;
    const ours = frame.players.filter((player) => player.side === this.side);
    if (frame.time === 0) {
      if (this.settings.lineUp.enabled && !this.planned) this.planLineUp(ours, types, rules);
    } else if (this.settings.substitutions.enabled) {
      this.countStamina();
      if (this.requests.size === 0 && this.match.safelyStopped) this.relieveMostTired(ours, types, rules);
    }
    if (this.requests.size > 0) this.sendRequests(ours);
  }

  private planLineUp(ours: SeenPlayer[], types: OfferedType[], rules: Rules): void {
    const goalie = ours.find((player) => player.goalie)?.unum;
    const ready = goalie !== undefined && types.length >= rules.typeCount;
    if (!ready && this.match.step < PATIENCE_FRAMES) return;
    this.planned = true;
    let { lineUp } = this.settings;
    if (lineUp.goalieType !== 'fastest' && lineUp.goalieType >= rules.typeCount) {
      this.outlet.warn(
        'goalie type',
        `the server has no type ${lineUp.goalieType}, so the goalie gets type 0`,
      );
      lineUp = { ...lineUp, goalieType: 0 };
    }
    for (const [unum, type] of planLineUp(goalie ?? 1, types, lineUp, rules)) {
      this.requests.set(unum, { type, reason: 'line-up', sentAt: -Infinity });
    }
  }

  private countStamina(): void {
    for (const { frame, types, rules } of this.uncounted.splice(0)) {
      for (const player of frame.players) {
        if (player.side !== this.side) continue;
        const member = this.members[player.unum - 1];
        const type = types.find(({ id }) => id === member.type);
        if (member.last && type) member.spent += staminaSpent(member.last, player, type, rules.physics);
        member.last = player;
      }
    }
  }

  private relieveMostTired(ours: SeenPlayer[], types: OfferedType[], rules: Rules): void {
    const { lastCycles, staminaLeft } = this.settings.substitutions;
    const { time, mode } = this.match;
    if (time < rules.normalTime - lastCycles || time >= rules.fullTime) return;
    if (mode?.name === 'time_over' || mode?.phase === 'shoot-out') return;
    if (this.substitutionsMade >= rules.substitutions || this.refusals > MAX_REFUSALS * SHIRTS.length) return;
    const spentBy = ({ unum }: SeenPlayer): number => this.members[unum - 1].spent;
    const tired = ours.toSorted((a, b) => spentBy(b) - spentBy(a)).at(0);
    if (!tired || rules.physics.stamina_max + rules.staminaCapacity - spentBy(tired) > staminaLeft) return;
    const type = fastestFreeType(types, [...this.members.map(({ type }) => type), ...this.spentTypes], rules);
    if (type !== undefined) this.requests.set(tired.unum, { type, reason: 'tired', sentAt: -Infinity });
  }

  private sendRequests(ours: SeenPlayer[]): void {
    const { step, time, mode, safelyStopped } = this.match;
    for (const [unum, request] of this.requests) {
      const present = ours.some((player) => player.unum === unum);
      // After kick-off a change of line-up would use up a substitution.
      const lapsed = request.reason === 'line-up' ? time > 0 || mode?.phase !== 'break' : !present;
      if (lapsed || this.refusals > MAX_REFUSALS * SHIRTS.length) {
        this.requests.delete(unum);
      } else if (present && safelyStopped && step - request.sentAt > REPLY_FRAMES) {
        request.sentAt = step;
        this.outlet.send(`(change_player_type ${unum} ${request.type})`);
      }
    }
  }
}
