import type { Observation } from '../soccer/observation.ts';
import type { Side } from '../soccer/side.ts';
import type { Description, ScoutEvent } from './events.ts';
import type { MatchEvidence } from './evidence.ts';
import { Identifier, type Method } from './identifier.ts';
import type { Library } from './library.ts';
import { Recorder } from './recorder.ts';
import { describeStyle, measureStyle } from './style.ts';

/** Watches one team through a match and says who it is. It never looks at a team's name. */
export class Scout {
  private readonly recorder: Recorder;
  private readonly identifier: Identifier;
  private kicksPassedOn = 0;
  private shapesPassedOn = 0;
  private describedHalf = false;
  private finished = false;

  constructor(
    library: Library,
    private readonly side: Side,
    { method }: { method?: Method } = {},
  ) {
    this.recorder = new Recorder(side);
    this.identifier = new Identifier(library, method);
  }

  observe(observation: Observation): ScoutEvent[] {
    this.recorder.observe(observation);
    if (observation.kind === 'referee' && observation.call === 'half_time' && !this.describedHalf) {
      this.describedHalf = true;
      return [this.describe(observation.time, 'half-time')];
    }
    if (observation.kind !== 'frame') return [];
    this.passOn();
    return this.identifier.advance(observation.frame.time).map((event) => ({ ...event, side: this.side }));
  }

  /** The last verdict and description, once. */
  finish(): ScoutEvent[] {
    if (this.finished) return [];
    this.finished = true;
    this.recorder.finish();
    this.passOn();
    const { cycle } = this.recorder;
    return [this.describe(cycle, 'end'), { ...this.identifier.verdict(cycle), final: true, side: this.side }];
  }

  /** The match so far, ready to be added to a profile. */
  evidence(source: string): MatchEvidence {
    return this.recorder.evidence(source);
  }

  private passOn(): void {
    const { kicks, shapes } = this.recorder;
    while (this.kicksPassedOn < kicks.length) this.identifier.addKick(kicks[this.kicksPassedOn++]);
    while (this.shapesPassedOn < shapes.length) this.identifier.addShape(shapes[this.shapesPassedOn++]);
  }

  private describe(cycle: number, moment: Description['moment']): ScoutEvent {
    const style = measureStyle(this.recorder.kicks, this.recorder.shapes);
    return { event: 'description', cycle, moment, style, sentences: describeStyle(style), side: this.side };
  }
}
