import type { TacticChange, Verdict } from '../events.ts';
import { kicksOf, type MatchEvidence } from '../evidence.ts';
import {
  GLANCE_CYCLES,
  Identifier,
  type IdentifyOptions,
  type Method,
  type Shortcuts,
} from '../identifier.ts';
import type { Library } from '../library.ts';
import { SAMPLE_CYCLES, SHAPE, shapeRows } from '../shape-sample.ts';

/** A verdict, cut down to what is scored. */
export interface Call extends Pick<Verdict, 'cycle' | 'state'> {
  first: string | undefined;
  probability: number;
}

/** One team's match, identified against profiles that lack it. */
export interface Trial {
  team: string;
  method: Method;
  /** What the profiles hold: all other matches, one match a team, or every team but this one. */
  stored: 'others' | 'one match' | 'other teams';
  /** Whether it was followed to the end of the match. */
  whole: boolean;
  calls: Call[];
  changes: TacticChange[];
}

/** Feeds stored evidence to an identifier in the order and at the cycles in which a coach would have had it. */
export function identifyStored(
  library: Library,
  match: MatchEvidence,
  {
    from = 0,
    until = Infinity,
    ...options
  }: IdentifyOptions & Shortcuts & { from?: number; until?: number } = {},
): Pick<Trial, 'calls' | 'changes' | 'whole'> {
  const identifier = new Identifier(library, options, options);
  const kicks = kicksOf([match]).reverse();
  const shapes = shapeRows(match.shapes).reverse();
  const { kickOffs = [] } = match;
  let kickOffsSeen = 0;
  const calls: Call[] = [];
  const changes: TacticChange[] = [];
  for (let glance = from; glance <= Math.min(match.cycles, until); glance += GLANCE_CYCLES) {
    // The places of the first kick-off are dated by the frame that follows it.
    const time = Math.max(1, glance);
    while (kicks.length > 0 && kicks.at(-1)!.knownAt <= time) identifier.addKick(kicks.pop()!);
    while (shapes.length > 0 && shapes.at(-1)![SHAPE.tick] * SAMPLE_CYCLES <= time)
      identifier.addShape(shapes.pop()!);
    while (kickOffs[kickOffsSeen]?.cycle <= time) identifier.setKickOffs(kickOffs.slice(0, ++kickOffsSeen));
    for (const event of identifier.advance(time)) {
      if (event.event === 'tactic-change') changes.push(event);
      else
        calls.push({
          cycle: event.cycle,
          state: event.state,
          first: event.ranking.at(0)?.name,
          probability: event.ranking.at(0)?.probability ?? 0,
        });
    }
  }
  return { calls, changes, whole: until === Infinity };
}
