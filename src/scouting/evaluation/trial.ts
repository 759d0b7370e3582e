import type { TacticChange, Verdict } from '../events.ts';
import { kicksOf, type MatchEvidence } from '../evidence.ts';
import { GLANCE_CYCLES, Identifier, type Method } from '../identifier.ts';
import type { Library } from '../library.ts';
import { SAMPLE_CYCLES, SHAPE, shapeRows } from '../shape-sample.ts';

/** A verdict, cut down to what is scored. */
export interface Call extends Pick<Verdict, 'cycle' | 'state'> {
  first: string | undefined;
  probability: number;
}

/** One team's match, identified against profiles that lack that match or, with `leftOut`, the whole team. */
export interface Trial {
  team: string;
  method: Method;
  leftOut: boolean;
  calls: Call[];
  changes: TacticChange[];
}

/** Feeds stored evidence to an identifier in the order and at the cycles in which a coach would have had it. */
export function identifyStored(
  library: Library,
  match: MatchEvidence,
  method: Method,
  until = Infinity,
): Pick<Trial, 'calls' | 'changes'> {
  const identifier = new Identifier(library, method);
  const kicks = kicksOf([match]).reverse();
  const shapes = shapeRows(match.shapes).reverse();
  const calls: Call[] = [];
  const changes: TacticChange[] = [];
  for (let time = GLANCE_CYCLES; time <= Math.min(match.cycles, until); time += GLANCE_CYCLES) {
    while (kicks.length > 0 && kicks.at(-1)!.knownAt <= time) identifier.addKick(kicks.pop()!);
    while (shapes.length > 0 && shapes.at(-1)![SHAPE.tick] * SAMPLE_CYCLES <= time)
      identifier.addShape(shapes.pop()!);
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
  return { calls, changes };
}
