import type { Coach, Spectator } from '../coach/coach.ts';
import type { Library } from '../scouting/library.ts';
import type { Observation } from '../soccer/observation.ts';
import { thinned } from '../support/thinned.ts';
import type { MatchNews } from './dispatches.ts';
import type { LivePage } from './live-page.ts';

/** Of a profile, for its picture. More would take longer to copy, and change it little. */
const MOST_MATCHES = 20;

const SHOWN: Observation['kind'][] = ['referee', 'score', 'teams', 'server-param'];

/** A coach's `spectator` option, which passes its match on to a page. It serves any number of coaches. */
export function matchFeed(page: LivePage<'match'>, library: Library): (coach: Coach) => Spectator {
  let matches = 0;
  const profilesSent = new Set<string>();
  return ({ side, scout }) => {
    const match = ++matches;
    const send = (news: MatchNews) => page.send({ match, ...news });
    const frameIsDue = page.frameGate();
    let lastFrame: Observation | undefined;
    let kicksSent = 0;

    function sendFrame(): void {
      if (lastFrame) send({ kind: 'observation', observation: lastFrame });
      const kicks = scout.kicks.slice(kicksSent).map(({ x, y, cycle }) => ({ x, y, cycle }));
      kicksSent += kicks.length;
      if (kicks.length > 0) send({ kind: 'kicks', kicks });
    }

    function sendProfile(name: string | undefined): void {
      if (name === undefined || profilesSent.has(name)) return;
      profilesSent.add(name);
      const stored = library.profiles.find((profile) => profile.name === name)?.matches ?? [];
      // Sliced, since a view would take all of its buffer along.
      send({ kind: 'profile', name, kicks: thinned(stored, MOST_MATCHES).map(({ kicks }) => kicks.slice()) });
    }

    send({ kind: 'start', side });
    return {
      observe(observation) {
        if (SHOWN.includes(observation.kind)) send({ kind: 'observation', observation });
        if (observation.kind !== 'frame') return;
        lastFrame = observation;
        if (frameIsDue()) sendFrame();
      },
      hear(event) {
        if (event.event === 'verdict') sendProfile(event.ranking.at(0)?.name);
        send({ kind: 'event', event });
      },
      finish() {
        sendFrame();
        send({ kind: 'finish' });
      },
    };
  };
}
