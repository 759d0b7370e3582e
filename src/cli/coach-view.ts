import pc from 'picocolors';
import type { CoachEvent } from '../coach/events.ts';
import { plain } from './output.ts';
import { atCycle, formatScoutEvent } from './verdict-view.ts';

export function formatCoachEvent(event: CoachEvent): string {
  switch (event.event) {
    case 'say':
      return atCycle(event.cycle, [pc.cyan(`says       ${plain(event.message)}`)]);
    case 'substitution': {
      const what = event.reason === 'tired' ? 'is tired, and is replaced by' : 'starts as';
      return atCycle(event.cycle, [`no. ${event.unum} ${what} type ${event.type}`]);
    }
    default:
      return formatScoutEvent(event);
  }
}
