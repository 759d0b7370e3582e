import type { Verdict } from '../../scouting/events.ts';
import type { Frame, Observation } from '../../soccer/observation.ts';
import type { Side } from '../../soccer/side.ts';
import type { Outlet } from '../events.ts';
import type { Rules } from '../rules.ts';
import type { Speaker } from '../speaker.ts';
import { choiceFor, namesIn, type Choice } from './choice.ts';
import type { Playbook } from './playbook.ts';
import { holds, SituationTracker } from './situation.ts';
import { isOnlyMessage, NO_TACTIC, tacticGroup } from './tactic.ts';

/** Follows the playbook through a match, and tells the players each tactic that it comes to. */
export class Tactician {
  private readonly situation: SituationTracker;
  /** A team that has only messages of its own may have no parser for our group, and would stop reading there. */
  private readonly namesTactics: boolean;
  private forOpponent: Choice;
  private names: string[] = [];
  private current: string | null = null;
  private editions = 0;
  private owedAgain = false;

  constructor(
    private readonly book: Playbook,
    side: Side,
    private readonly speaker: Speaker,
    private readonly outlet: Outlet,
  ) {
    this.situation = new SituationTracker(side);
    this.namesTactics = !Object.values(book.tactics).every(isOnlyMessage);
    this.forOpponent = choiceFor(book, undefined);
  }

  observe(observation: Observation): void {
    this.situation.observe(observation);
  }

  /** Without a verdict, as after a tactic change, nothing is known of the opponent. */
  follow(verdict: Verdict | undefined): void {
    this.names = verdict ? namesIn(verdict) : [];
    this.forOpponent = choiceFor(this.book, verdict, this.forOpponent.tactic);
  }

  /** Says the tactic again, as for a player who has only now begun to listen. */
  repeat(): void {
    this.owedAgain = true;
  }

  /** Call once a frame, before the coach speaks. */
  decide(frame: Frame, rules: Rules): void {
    const choice = this.byRule(frame, rules) ?? this.forOpponent;
    const changed = choice.tactic !== this.current;
    if (changed) this.outlet.emit({ event: 'tactic', cycle: frame.time, ...choice });
    this.current = choice.tactic;
    if (changed || this.owedAgain) this.tell();
    this.owedAgain = false;
  }

  private byRule(frame: Frame, rules: Rules): Choice | undefined {
    if (this.book.rules.length === 0) return undefined;
    const situation = this.situation.at(frame, rules);
    const rule = this.book.rules.find(({ when }) => holds(when, situation, this.names));
    return rule && { tactic: rule.tactic, reason: 'rule' };
  }

  private tell(): void {
    const { current, speaker } = this;
    const tactic = current === null ? undefined : this.book.tactics[current];
    const edition = String(++this.editions);
    speaker.briefing.set('custom', tactic?.freeform, edition);
    speaker.queueClang(tactic?.clang ?? []);
    const named = this.namesTactics && (current !== null || speaker.briefing.hasSent('tactic'));
    speaker.briefing.set('tactic', named ? tacticGroup(current ?? NO_TACTIC, tactic) : undefined, edition);
  }
}
