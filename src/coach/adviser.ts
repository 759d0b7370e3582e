import type { ScoutEvent } from '../scouting/events.ts';
import type { Style } from '../scouting/style.ts';
import { freeformWord } from './briefing.ts';
import type { CoachSettings } from './settings.ts';
import type { Speaker } from './speaker.ts';

/** `(style WING DIRECTNESS PASS_LENGTH DRIBBLING LINE PASSER RECEIVER)`, with 0 for a figure not yet measured. */
function styleText(style: Style): string | undefined {
  const figures = [
    100 * (style.directness ?? 0),
    style.passLength ?? 0,
    100 * (style.dribbleShare ?? 0),
    style.defensiveLine ?? 0,
    style.passers.at(0)?.unum ?? 0,
    style.receivers.at(0)?.unum ?? 0,
  ];
  return style.wing ? `(style ${style.wing} ${figures.map(Math.round).join(' ')})` : undefined;
}

/** Turns the scout's findings, and the team's own advice for each opponent, into things to say. */
export class Adviser {
  private opponent: string | undefined;
  private text: string | undefined;
  private tacticChanges = 0;
  private descriptions = 0;
  private advised: { opponent?: string; times: number } = { times: 0 };

  constructor(
    private readonly opponents: CoachSettings['advice']['opponents'],
    private readonly speaker: Speaker,
  ) {}

  hear(event: ScoutEvent): void {
    if (event.event === 'tactic-change') {
      this.tacticChanges++;
      // The verdict that follows names the new tactic; the old one must not go out again meanwhile.
      this.opponent = this.text = undefined;
      this.advise(undefined);
    } else if (event.event === 'description') {
      this.speaker.briefing.set('description', styleText(event.style), String(++this.descriptions));
    } else {
      this.opponent = event.state === 'unknown' ? 'unknown' : (event.opponent ?? undefined);
      const sure = event.state === 'unknown' ? event.unknown : (event.ranking.at(0)?.probability ?? 0);
      // As in the terminal, certainty is never claimed.
      const percent = Math.min(99, Math.round(100 * sure));
      this.text = this.opponent && `(opp ${freeformWord(this.opponent)} ${percent})`;
    }
    this.brief();
  }

  private brief(): void {
    const { opponent } = this;
    this.speaker.briefing.set(
      'opponent',
      this.text,
      `${opponent} ${this.tacticChanges} ${this.descriptions}`,
    );
    if (opponent !== undefined && opponent !== this.advised.opponent) this.advise(opponent);
  }

  private advise(opponent: string | undefined): void {
    const { opponents, speaker } = this;
    const advice = opponent && Object.hasOwn(opponents, opponent) ? opponents[opponent] : undefined;
    this.advised = { opponent, times: this.advised.times + 1 };
    speaker.briefing.set('custom', advice?.freeform, String(this.advised.times));
    speaker.queueClang(advice?.clang ?? []);
  }
}
