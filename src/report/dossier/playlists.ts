import type { Dossier } from '../../analysis/dossier/dossier.ts';
import { cameSoon, shotOf, type Move } from '../../analysis/dossier/moves.ts';
import { examplesOf, type ScoutedGoal, type ScoutedMatch } from '../../analysis/dossier/scouted-match.ts';
import type { Film } from '../../analysis/film.ts';
import { aroundPlay, moveClip, upToChance, upToGoal, type Footage, type Span } from '../clips/move-clip.ts';
import { playlist } from '../clips/play-button.ts';
import { html, type Content } from '../markup.ts';
import type { Clip } from '../page-data.ts';
import { goalLine, headingOf, someOf, storyOf } from './words.ts';

/** One side's play in a dossier: the team's own, or its opponents'. */
export interface View {
  dossier: Dossier;
  /** Begins its figures' names. */
  slug: string;
  own: boolean;
  /** Of a dossier's only match. Without it, moves are played from their events. */
  film?: Film;
  /** The most moves that a list plays. */
  mostPlayed: number;
}

function footageOf({ dossier: { name, matches }, film }: View, item: Move | ScoutedGoal): Footage {
  // Logs in two folders may share a name.
  const { opponent, side } = matches.find(
    ({ source, moves, goals }) =>
      source === item.match && (item.type === 'goal' ? goals.includes(item) : moves.includes(item)),
  )!;
  return { teams: { own: name, other: opponent ?? 'opponents' }, side, film };
}

export function goalClip(view: View, goal: ScoutedGoal): Clip | undefined {
  const { move, own, cycle } = goal;
  const title = `${view.dossier.matches.length > 1 ? `${goal.match}, ` : ''}${goalLine(goal)}`;
  return moveClip(title, move ?? { plays: [], own }, upToGoal(move, cycle), footageOf(view, goal));
}

/** Some moves in words, the first of them ready to play. */
export function moveList(
  view: View,
  summary: string,
  moves: readonly Move[],
  spanOf: (move: Move) => Span,
): Content {
  const several = view.dossier.matches.length > 1;
  return playlist(
    summary,
    moves.map((move, at) => {
      const title = `${several ? `${move.match}, ` : ''}${headingOf(move)}`;
      return {
        clip: at < view.mostPlayed ? moveClip(title, move, spanOf(move), footageOf(view, move)) : undefined,
        text: [several && html`<b>${move.match}</b> `, storyOf(move)],
      };
    }),
  );
}

/** A side's moves of one kind, or a sample of them that prefers those that gave a shot. */
export function movesOfKind(
  view: View,
  what: string,
  test: (move: Move) => boolean,
  shows: 'start' | 'chance',
) {
  const { dossier, own, mostPlayed } = view;
  const gaveShot = (move: Move) => (shows === 'start' ? cameSoon(move, 'shot') : shotOf(move) !== undefined);
  const movesOf = ({ moves }: ScoutedMatch) => moves.filter((move) => move.own === own && test(move));
  const sample = (shot: boolean, most: number) =>
    examplesOf(dossier.matches, (match) => movesOf(match).filter((move) => gaveShot(move) === shot), most);
  const shots = sample(true, mostPlayed);
  const chosen = new Set([...shots, ...sample(false, mostPlayed - shots.length)]);
  const all = dossier.matches.flatMap(movesOf);
  const moves = all.filter((move) => chosen.has(move));
  return moveList(
    view,
    `${what} (${someOf(moves.length, all.length)})`,
    moves,
    shows === 'start' ? aroundPlay : upToChance,
  );
}
