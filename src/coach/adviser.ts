import type { ScoutEvent } from '../scouting/events.ts';
import type { Style } from '../scouting/style.ts';
import { freeformWord } from './briefing.ts';
import { namesIn } from './playbook/choice.ts';
import { STRANGER } from './playbook/playbook.ts';
import type { Tactician } from './playbook/tactician.ts';
import type { Speaker } from './speaker.ts';

/** Takes back a name, when the coach is no longer sure of anything. */
const WITHDRAWAL = `(opp ${STRANGER} 0)`;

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

/** Turns the scout's findings into things to say. */
export class Adviser {
  private names: string[] = [];
  private text: string | undefined;
  /** Counts the occasions on which the same name is owed again. */
  private repeats = 0;
  private descriptions = 0;

  constructor(
    private readonly speaker: Speaker,
    readonly tactician: Tactician,
  ) {}

  hear(event: ScoutEvent): void {
    if (event.event === 'goal') return;
    if (event.event === 'tactic-change') {
      // The verdict that follows names the new tactic; the old one must not go out again meanwhile.
      [this.names, this.text] = [[], undefined];
      this.tactician.follow(undefined);
      this.speaker.briefing.set('description', undefined);
      return this.repeat();
    }
    if (event.event === 'description') {
      this.repeats++;
      this.speaker.briefing.set('description', styleText(event.style), String(++this.descriptions));
    } else {
      this.names = namesIn(event);
      this.tactician.follow(event);
      const sure = event.state === 'unknown' ? event.unknown : (event.ranking.at(0)?.probability ?? 0);
      // As in the terminal, certainty is never claimed.
      const percent = Math.min(99, Math.round(100 * sure));
      this.text = this.names.at(0) && `(opp ${freeformWord(this.names[0])} ${percent})`;
    }
    this.brief();
  }

  /** Says the name and the tactic again, as for a player who has only now begun to listen. */
  repeat(): void {
    this.repeats++;
    this.tactician.repeat();
    this.brief();
  }

  private brief(): void {
    const { briefing } = this.speaker;
    const opponent = this.names.at(0);
    if (opponent !== undefined) briefing.set('opponent', this.text, `${opponent} ${this.repeats}`);
    else briefing.set('opponent', briefing.hasSent('opponent') ? WITHDRAWAL : undefined);
  }
}
