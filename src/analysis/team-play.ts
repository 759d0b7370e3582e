import { inAttackedArea, type Point } from '../soccer/geometry.ts';
import type { Side } from '../soccer/side.ts';
import { kicksOf, type MatchEvidence, type Profile } from '../scouting/evidence.ts';
import type { KickPoint } from '../similarity/kernels.ts';

/** A kick in a sequence, with whatever else its source knows of it. */
export interface PlayedKick extends KickPoint {
  /** Neighbouring kicks with the same number form one sequence. */
  sequence?: number;
  end?: Point;
  unum?: number;
  receiver?: number | null;
}

/** What an operand stands for: a team's kicks in one or more matches. */
export interface TeamPlay {
  name: string;
  kicks: PlayedKick[];
  /** None for a kick table. */
  matches: MatchEvidence[];
  /** Set if teams had to be numbered to be told apart: where this one comes from, in words. */
  namesake?: string;
}

/** A log may have lost a team's name, or have only one team. */
export function teamName(names: Partial<Record<Side, string>>, side: Side): string {
  return names[side] ?? (side === 'l' ? 'left team' : 'right team');
}

export function playOf({ name, matches }: Profile): TeamPlay {
  // Each match numbers its sequences from 1, and two matches' must not run together.
  const kicks = matches.flatMap((match, index) =>
    kicksOf([match]).map(({ x, y, length, end, unum, receiver, sequence }) => {
      return { x, y, length, end, unum, receiver, sequence: sequence * matches.length + index };
    }),
  );
  return { name, kicks, matches };
}

/** Why a team's kicks cannot be compared, if they cannot. */
export function shortcomingOf({ kicks }: TeamPlay): string | undefined {
  if (kicks.length < 2)
    return `has ${kicks.length === 0 ? 'no kicks' : 'only one kick'}; a density needs at least 2`;
  return kicks.some(({ length }) => length > 0) ? undefined : 'has no kick longer than 0';
}

/** The ball's path in each sequence. */
export function pathsOf(kicks: readonly PlayedKick[]): Point[][] {
  const paths: Point[][] = [];
  kicks.forEach((kick, index) => {
    if (kick.sequence === undefined) return;
    if (kick.sequence !== kicks[index - 1]?.sequence) paths.push([]);
    const path = paths[paths.length - 1];
    path.push(kick);
    if (kick.end && kick.sequence !== kicks[index + 1]?.sequence) path.push(kick.end);
  });
  return paths.filter((path) => path.length > 1);
}

export function reachesArea(path: readonly Point[]): boolean {
  return inAttackedArea(path[path.length - 1]);
}
