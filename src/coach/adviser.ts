import type { ScoutEvent, Verdict } from '../scouting/events.ts';
import type { Style } from '../scouting/style.ts';
import { freeformWord } from './briefing.ts';
import type { CoachSettings } from './settings.ts';
import type { Speaker } from './speaker.ts';

/** What the players and the settings call a team that is like no profile. */
export const STRANGER = 'unknown';
/** Takes back a name, when the coach is no longer sure of anything. */
const WITHDRAWAL = `(opp ${STRANGER} 0)`;

/** A profile's name for the players and the settings, in which one word is taken. */
export function adviceName(profile: string): string {
  return profile === STRANGER ? `${STRANGER}_` : profile;
}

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

/** The name to tell, and then any others whose advice applies. */
function namesIn({ state, opponent, ranking }: Verdict): string[] {
  if (opponent === null) return state === 'unknown' ? [STRANGER] : [];
  return [opponent, ...(ranking[0].twins ?? [])].map(adviceName);
}

/** Turns the scout's findings, and the team's own advice for each opponent, into things to say. */
export class Adviser {
  private names: string[] = [];
  private text: string | undefined;
  /** Counts the occasions on which the same name is owed again. */
  private repeats = 0;
  private descriptions = 0;
  private advised: { opponent?: string; times: number } = { times: 0 };

  constructor(
    private readonly opponents: CoachSettings['advice']['opponents'],
    private readonly speaker: Speaker,
  ) {}

  hear(event: ScoutEvent): void {
    if (event.event === 'goal') return;
    if (event.event === 'tactic-change') {
      // The verdict that follows names the new tactic; the old one must not go out again meanwhile.
      [this.names, this.text] = [[], undefined];
      this.speaker.briefing.set('description', undefined);
      return this.repeat();
    }
    if (event.event === 'description') {
      this.repeats++;
      this.speaker.briefing.set('description', styleText(event.style), String(++this.descriptions));
    } else {
      this.names = namesIn(event);
      const sure = event.state === 'unknown' ? event.unknown : (event.ranking.at(0)?.probability ?? 0);
      // As in the terminal, certainty is never claimed.
      const percent = Math.min(99, Math.round(100 * sure));
      this.text = this.names.at(0) && `(opp ${freeformWord(this.names[0])} ${percent})`;
    }
    this.brief();
  }

  /** Says the name and its advice again, as for a player who has only now begun to listen. */
  repeat(): void {
    this.repeats++;
    this.advise();
    this.brief();
  }

  private brief(): void {
    const { briefing } = this.speaker;
    const opponent = this.names.at(0);
    if (opponent !== undefined) briefing.set('opponent', this.text, `${opponent} ${this.repeats}`);
    else briefing.set('opponent', briefing.hasSent('opponent') ? WITHDRAWAL : undefined);
    if (opponent !== this.advised.opponent) this.advise();
  }

  private advise(): void {
    const { opponents, speaker, names } = this;
    const advised = names.find((name) => Object.hasOwn(opponents, name));
    const advice = advised === undefined ? undefined : opponents[advised];
    this.advised = { opponent: names.at(0), times: this.advised.times + 1 };
    speaker.briefing.set('custom', advice?.freeform, String(this.advised.times));
    speaker.queueClang(advice?.clang ?? []);
  }
}
