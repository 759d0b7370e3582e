import type { CoachEvent } from '../coach/events.ts';
import { describeChoice } from '../coach/playbook/choice.ts';
import { colours } from './colours.ts';
import { plain } from './output.ts';
import { atCycle, formatScoutEvent, gistOf } from './verdict-view.ts';

function formatCoachEvent(event: CoachEvent): string {
  switch (event.event) {
    case 'say':
      return atCycle(event.cycle, [colours.cyan(`says       ${plain(event.message)}`)]);
    case 'tactic':
      return atCycle(event.cycle, [colours.green(plain(`tactic     ${describeChoice(event)}`))]);
    case 'substitution': {
      const what = event.reason === 'tired' ? 'is tired, and is replaced by' : 'starts as';
      return atCycle(event.cycle, [`no. ${event.unum} ${what} type ${event.type}`]);
    }
    default:
      return formatScoutEvent(event);
  }
}

/** Shows one coach's events to people, less the verdicts that only repeat the last. */
export function coachView(show: (text: string) => void): (event: CoachEvent) => void {
  let shown: string | undefined;
  return (event) => {
    if (event.event === 'verdict' && !event.final) {
      if (gistOf(event) === shown) return;
      shown = gistOf(event);
    }
    show(formatCoachEvent(event));
  };
}
