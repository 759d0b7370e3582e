import { Briefing } from './briefing.ts';
import { clangKind } from './clang.ts';
import { MAX_REFUSALS, REPLY_FRAMES, type Outlet } from './events.ts';
import type { MatchState } from '../match/match-state.ts';
import type { ClangKind, Rules } from './rules.ts';
import { SayLimits } from './say-limits.ts';

/** While types are still coming in during one stoppage, they are sent at most this often, in frames. */
const TYPES_PAUSE = 10;

/** The last messages of the freeform budget are spread out, one to this many frames. */
const RESERVE = { messages: 16, pause: 300 };

const REFUSALS = /_say|^said_too_many/;

interface Utterance {
  kind: ClangKind | 'freeform';
  message: string;
  delivered(): void;
}

/** Says the newest of what the players are owed at the first moment the server allows, until it is taken. */
export class Speaker {
  readonly briefing = new Briefing();
  private readonly limits: SayLimits;
  private clang: string[] = [];
  /** A reply does not name its message, so only one is out at a time. */
  private awaited: (Utterance & { sentAt: number }) | undefined;
  private lastFreeformAt = -Infinity;
  private refusedAt = -Infinity;
  private parseFailures = 0;

  constructor(
    private readonly match: MatchState,
    private readonly outlet: Outlet,
  ) {
    this.limits = new SayLimits(match);
  }

  /** Replaces any CLang that is still waiting. The order is kept, as a rule must follow its definition. */
  queueClang(messages: string[]): void {
    this.clang = [...messages];
  }

  /** Sends the next message if one is due, and tells whether it did. */
  speak(rules: Rules): boolean {
    const { step, time } = this.match;
    if (this.awaited) {
      if (step - this.awaited.sentAt <= REPLY_FRAMES) return false;
      this.outlet.warn('say lost', 'a message to the players had no reply, so it is sent again');
      this.awaited = undefined;
    }
    if (step === this.refusedAt) return false;
    const next = this.nextFreeform(rules) ?? this.nextClang(rules);
    if (!next) return false;
    this.awaited = { ...next, sentAt: step };
    this.limits.count(next.kind, rules);
    this.outlet.send(`(say ${next.message})`);
    this.outlet.emit({ event: 'say', cycle: time, message: next.message });
    return true;
  }

  accepted(): void {
    this.awaited?.delivered();
    this.awaited = undefined;
    this.parseFailures = 0;
  }

  /** Whether this refusal was of a `say`. */
  refused(cause: string, rules: Rules): boolean {
    if (!REFUSALS.test(cause)) return false;
    const { awaited } = this;
    if (!awaited) return true;
    this.limits.refused(awaited.kind, cause, rules);
    this.refusedAt = this.match.step;
    if (cause === 'could_not_parse_say' && ++this.parseFailures >= MAX_REFUSALS) {
      this.outlet.warn(awaited.message, `gave up on ${awaited.message}, which the server cannot parse`);
      this.accepted();
    }
    this.awaited = undefined;
    return true;
  }

  private nextFreeform(rules: Rules): Utterance | undefined {
    const { briefing, match } = this;
    if (briefing.owed.length === 0) return undefined;
    const told = briefing.lastTold('types') ?? '';
    const types = briefing.current('types') ?? '';
    // After a substitution the players believe a wrong type, which is worse than knowing none.
    const urgent = types !== '' && [...told].some((letter, i) => letter !== '-' && letter !== types[i]);
    if (!this.limits.allowsFreeform(rules, urgent)) return undefined;
    const since = match.step - this.lastFreeformAt;
    const moreTypesToCome = briefing.owed.join() === 'types' && types.includes('-');
    const sameStoppage = this.lastFreeformAt > match.stoppedAt;
    if (!urgent && moreTypesToCome && sameStoppage && since < TYPES_PAUSE) return undefined;
    const reserve = Math.min(RESERVE.messages, rules.freeformBudget / 2);
    if (!urgent && this.limits.freeformLeft(rules) <= reserve && since < RESERVE.pause) return undefined;
    const draft = briefing.draft(rules.freeformSize, (text) =>
      this.outlet.warn('too long', `"${text}" is over this server's ${rules.freeformSize} characters`),
    );
    if (!draft) return undefined;
    this.lastFreeformAt = match.step;
    return { kind: 'freeform', message: `(freeform "${draft.text}")`, delivered: () => draft.delivered() };
  }

  private nextClang(rules: Rules): Utterance | undefined {
    const queue = this.clang;
    if (queue.length === 0) return undefined;
    const [message] = queue;
    const kind = clangKind(message);
    return this.limits.allowsClang(kind, rules)
      ? { kind, message, delivered: () => queue.shift() }
      : undefined;
  }
}
