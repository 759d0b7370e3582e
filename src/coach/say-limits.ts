import type { MatchState } from '../match/match-state.ts';
import type { ClangKind, Rules } from './rules.ts';

/** The last cycles of a window are left unused, since in real time a command may fall into the next cycle. */
const WINDOW_MARGIN = 2;

/** The server's windows and budgets for `say`, counted on our side so that nothing need be refused. */
export class SayLimits {
  private freeformSaid = 0;
  private readonly clangSaid = new Map<ClangKind, { window: number; count: number }>();

  constructor(private readonly match: MatchState) {}

  /** The budget is renewed once normal time is over. */
  freeformLeft(rules: Rules): number {
    return rules.freeformBudget * (this.match.time > rules.normalTime ? 2 : 1) - this.freeformSaid;
  }

  /** An `urgent` message takes the small risk that play restarts before it arrives. */
  allowsFreeform(rules: Rules, urgent: boolean): boolean {
    const { match } = this;
    if (this.freeformLeft(rules) <= 0) return false;
    if (match.stopped) return urgent || match.safelyStopped;
    const spell = match.time - (match.playSince ?? Infinity);
    const open = Math.max(1, rules.freeformWindow - WINDOW_MARGIN);
    return rules.freeformWindow > 0 && spell > rules.freeformWait && spell % rules.freeformWait < open;
  }

  allowsClang(kind: ClangKind, rules: Rules): boolean {
    return this.match.safelyStopped || this.saidInWindow(kind, rules) < rules.clangPerWindow(kind);
  }

  count(kind: ClangKind | 'freeform', rules: Rules): void {
    if (kind === 'freeform') this.freeformSaid++;
    else if (!this.match.safelyStopped) this.setSaid(kind, this.saidInWindow(kind, rules) + 1, rules);
  }

  /** The server's count is the true one: it may have seen repeated datagrams. */
  refused(kind: ClangKind | 'freeform', cause: string, rules: Rules): void {
    if (kind !== 'freeform') {
      if (cause.startsWith('said_too_many')) this.setSaid(kind, Infinity, rules);
      if (cause.startsWith('said_too_many') && this.match.stopped) this.match.learnPlayIsOn();
      return;
    }
    this.freeformSaid--;
    if (cause.endsWith('while_playon')) this.match.learnPlayIsOn();
    if (cause.startsWith('said_too_many')) this.freeformSaid += Math.min(this.freeformLeft(rules), 1e6);
  }

  private window(rules: Rules): number {
    return Math.floor((this.match.time - 1) / rules.clangWindow);
  }

  private saidInWindow(kind: ClangKind, rules: Rules): number {
    const said = this.clangSaid.get(kind);
    return said?.window === this.window(rules) ? said.count : 0;
  }

  private setSaid(kind: ClangKind, count: number, rules: Rules): void {
    this.clangSaid.set(kind, { window: this.window(rules), count });
  }
}
