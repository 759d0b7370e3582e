import { LONGEST_KICK_REACH } from '../match/shootout-kicks.ts';
import type { SeriesKick } from '../penalty/shootout/real/run-record.ts';
import type { ShootoutsOptions } from '../penalty/shootout/real/shootouts.ts';
import type { SpotSpectator } from '../penalty/spot/real/real-arena.ts';
import { OUTCOME_WORDS, ordersInWords } from '../report/penalty/words.ts';
import { distance, PITCH } from '../soccer/geometry.ts';
import { ENDINGS, isGoal } from '../soccer/shootout-rules.ts';
import { otherSide } from '../soccer/side.ts';
import type { LivePage } from './live-page.ts';

export function spotFeed(page: LivePage<'penalties'>): SpotSpectator {
  const frameIsDue = page.frameGate();
  let [series, choice] = ['', ''];
  return {
    begin: (name) => (series = name),
    see: (frame, own) =>
      void (frameIsDue() && page.send({ kind: 'frame', frame, own, teams: ['kickers', 'goalie'] })),
    call(orders) {
      choice = ordersInWords(orders);
      page.send({
        kind: 'call',
        choice,
        aim: [orders.start, orders.ball, { x: PITCH.halfLength, y: orders.targetY }],
      });
    },
    record: (outcome) =>
      page.send({
        kind: 'kick',
        series,
        choice,
        outcome: OUTCOME_WORDS[outcome],
        scored: outcome === 'goal',
      }),
  };
}

/** A duel has no single choice, but its last touch says most. */
function duelInWords({ unum, ball, kicker }: SeriesKick): string {
  const last = kicker.findLastIndex(
    (place, at) => at < ball.length - 1 && distance(place, ball[at]) <= LONGEST_KICK_REACH,
  );
  if (last < 0) return `No. ${unum}`;
  const range = Math.round(distance(ball[last], { x: PITCH.halfLength, y: 0 }));
  return `No. ${unum} last has the ball ${range} m from goal, after ${last} cycles`;
}

export function shootoutFeed(page: LivePage<'penalties'>): Pick<ShootoutsOptions, 'onFrame' | 'onKick'> {
  const frameIsDue = page.frameGate();
  return {
    onFrame(frame, own, names) {
      if (frameIsDue())
        page.send({ kind: 'frame', frame, own, teams: [names[own] ?? '', names[otherSide(own)] ?? ''] });
    },
    onKick(kick) {
      const { name, ending } = kick;
      page.send({
        kind: 'kick',
        series: name,
        choice: duelInWords(kick),
        outcome: ENDINGS[ending],
        scored: isGoal(ending),
      });
    },
  };
}
