import type { MatchEvent } from '../match/events/event.ts';
import type { Frame, Observation } from '../soccer/observation.ts';
import { otherSide, type Side } from '../soccer/side.ts';
import type { Description, ScoutNews, GoalScored, ScoutEvent, Verdict } from './events.ts';
import { EvidenceCollector } from './evidence-collector.ts';
import type { Kick, MatchEvidence } from './evidence.ts';
import { expectedIn, GLANCE_CYCLES, Identifier, type IdentifyOptions } from './identifier.ts';
import type { KickOff } from './kick-off.ts';
import type { Library } from './library.ts';
import { describeStyle, latestStyle } from './style.ts';

/** How much had been collected by some frame. */
interface Progress {
  cycle: number;
  kicks: number;
  shapes: number;
  kickOffs: readonly KickOff[];
}

/** A goal is settled this many frames after its call. */
const FRAMES_TO_SETTLE = 2;

/** Watches one team through a match and says who it is. No verdict rests on a team's name. */
export class Scout {
  /** The newest verdict. */
  verdict: Verdict | undefined;
  private readonly collector: EvidenceCollector;
  /** Made once the library is fitted. Frames wait for it, so that the verdicts are the same however long that takes. */
  private identifier: Identifier | undefined;
  private readonly waiting: Progress[] = [];
  /** Frames that can bring no news are read together, since a process that wakes once a cycle finds its caches cold. */
  private readonly unread: Frame[] = [];
  private readonly quiet = { frames: 0, glance: NaN };
  private readonly goals: GoalScored[] = [];
  private kicksPassedOn = 0;
  private shapesPassedOn = 0;
  private describedHalf = false;
  private finished = false;

  constructor(
    private readonly library: Library,
    private readonly side: Side,
    private readonly options: IdentifyOptions = {},
  ) {
    expectedIn(library, options);
    this.collector = new EvidenceCollector(side, (event) => this.note(event));
  }

  /** The team's kicks so far. */
  get kicks(): readonly Kick[] {
    this.readFrames();
    return this.collector.kicks;
  }

  observe(observation: Observation): ScoutEvent[] {
    if (observation.kind === 'frame') return this.see(observation.frame);
    this.readFrames();
    this.quiet.frames = 0;
    this.collector.observe(observation);
    if (observation.kind !== 'referee' || observation.call !== 'half_time' || this.describedHalf) return [];
    this.describedHalf = true;
    return this.report([this.describe(observation.time, 'half-time')]);
  }

  /** The last verdict and description, once. */
  finish(): ScoutEvent[] {
    if (this.finished) return [];
    this.finished = true;
    this.readFrames();
    const owed = this.catchUp();
    this.collector.finish();
    const { cycle } = this.collector;
    const verdict = this.passOn(this.progress()).verdict(cycle);
    return this.report([...owed, this.describe(cycle, 'end'), { ...verdict, final: true }]);
  }

  /** The match so far, ready to be added to a profile. */
  evidence(source: string): MatchEvidence {
    this.readFrames();
    return this.collector.evidence(source);
  }

  private see(frame: Frame): ScoutEvent[] {
    const { quiet, unread } = this;
    const glance = Math.floor(frame.time / GLANCE_CYCLES);
    const due = ++quiet.frames <= FRAMES_TO_SETTLE || frame.time <= 1 || glance !== quiet.glance;
    quiet.glance = glance;
    if (unread.push(frame) < GLANCE_CYCLES && !due) return [];
    this.readFrames();
    return this.report(this.library.fitted ? this.catchUp() : []);
  }

  private readFrames(): void {
    for (const frame of this.unread.splice(0)) {
      this.collector.observe({ kind: 'frame', frame });
      this.waiting.push(this.progress());
    }
  }

  private report(news: ScoutNews[]): ScoutEvent[] {
    if (news.length + this.goals.length === 0) return [];
    this.verdict = news.findLast((item) => item.event === 'verdict') ?? this.verdict;
    return [...this.goals.splice(0), ...news].map((item) => ({ ...item, side: this.side }));
  }

  private note(event: MatchEvent): void {
    if (event.type !== 'goal') return;
    const { cycle, side, unum, assist, ownGoal, goals, goalsAgainst } = event;
    const score = { l: 0, r: 0, [side]: goals, [otherSide(side)]: goalsAgainst };
    this.goals.push({ event: 'goal', cycle, by: side, unum, assist, ownGoal, score });
  }

  private progress(): Progress {
    const { cycle, kicks, shapes, kickOffs } = this.collector;
    return { cycle, kicks: kicks.length, shapes: shapes.length, kickOffs };
  }

  private catchUp(): ScoutNews[] {
    const news: ScoutNews[] = [];
    for (const progress of this.waiting) news.push(...this.passOn(progress).advance(progress.cycle));
    this.waiting.length = 0;
    return news;
  }

  private passOn(until: Progress): Identifier {
    const identifier = (this.identifier ??= new Identifier(this.library, this.options));
    const { kicks, shapes } = this.collector;
    while (this.kicksPassedOn < until.kicks) identifier.addKick(kicks[this.kicksPassedOn++]);
    while (this.shapesPassedOn < until.shapes) identifier.addShape(shapes[this.shapesPassedOn++]);
    identifier.setKickOffs(until.kickOffs);
    return identifier;
  }

  private describe(cycle: number, moment: Description['moment']): Description {
    const style = latestStyle(this.collector.kicks, this.collector.shapes, this.identifier?.since);
    return { event: 'description', cycle, moment, style, sentences: describeStyle(style) };
  }
}
