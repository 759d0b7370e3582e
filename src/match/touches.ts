import { cos, sin } from '../soccer/angles.ts';
import { distance, norm } from '../soccer/geometry.ts';
import type { Frame, SeenPlayer } from '../soccer/observation.ts';
import type { PlayMode } from '../soccer/play-mode.ts';
import { otherSide, type Side } from '../soccer/side.ts';
import type { BallPhysics, Push } from './ball-physics.ts';

export interface Contact {
  side: Side;
  unum: number;
  kind: 'kick' | 'tackle';
}

/** Two frames in a row, and the referee's new play mode if it changed between them. */
export interface Step {
  before: Frame;
  after: Frame;
  call: PlayMode | undefined;
  /** Whether the ball went where no kick could have taken it: the referee or a trainer has moved it. */
  moved: boolean;
  /** The frame after those, where a fouled kicker is first seen lying down. */
  next: Frame | undefined;
}

interface Attempt extends Contact {
  /** How likely the attempt was to reach the ball, before looking at what the ball did. */
  chance: number;
  body: number;
}

function samePlayer(frame: Frame | undefined, { side, unum }: SeenPlayer): SeenPlayer | undefined {
  return frame?.players.find((player) => player.unum === unum && player.side === side);
}

/** The players who began a tackle in a step, whether or not it reached the ball. */
export function tacklersIn({ before, after }: Step): SeenPlayer[] {
  return after.players.filter(
    (player) => player.action === 'tackle' && samePlayer(before, player)?.action !== 'tackle',
  );
}

function flaggedAttempts({ before, after }: Pick<Step, 'before' | 'after'>, physics: BallPhysics): Attempt[] {
  const attempts: Attempt[] = [];
  for (const player of after.players) {
    const { side, unum, action } = player;
    if (action !== 'kick' && action !== 'tackle') continue;
    const was = samePlayer(before, player);
    if (!was || (action === 'tackle' && was.action === 'tackle')) continue;
    const chance =
      action === 'kick' ? physics.kickChance(was, before) : physics.tackleChance(was, before.ball, false);
    if (chance > 0) attempts.push({ side, unum, kind: action, chance, body: was.body });
  }
  return attempts;
}

/** The side that the referee's whistle or a floored player shows to have fouled in this step. */
function foulingSide(step: Step, physics: BallPhysics): Side | undefined {
  const { before, after, next, call } = step;
  if (call?.name.startsWith('foul_charge')) return otherSide(call.restartBy!);
  for (const player of after.players) {
    const floored =
      player.action === 'fouled' ||
      (player.action === 'kick' &&
        samePlayer(next, player)?.action === 'fouled' &&
        !foulFollows(step, physics));
    if (floored && samePlayer(before, player)?.action !== 'fouled' && distance(player, before.ball) < 2) {
      return otherSide(player.side);
    }
  }
  return undefined;
}

/** Whether the ball changes course in the following step with no flag to explain it: then the foul is there. */
function foulFollows({ after, next }: Step, physics: BallPhysics): boolean {
  if (!next || !physics.push(after, next)) return false;
  return flaggedAttempts({ before: after, after: next }, physics).length === 0;
}

/** A deliberate foul shows no flag: its author is whoever could reach the ball and neither dashed nor turned. */
function likeliestFouler(
  { before, after }: Step,
  physics: BallPhysics,
  suspects: Side | undefined,
): Attempt | undefined {
  let best: Attempt | undefined;
  for (const player of after.players) {
    const { side, unum } = player;
    const was =
      player.action === null && (suspects ?? side) === side ? samePlayer(before, player) : undefined;
    if (!was || was.body !== player.body || was.action === 'tackle') continue;
    const contested = before.players.some(
      (other) => other.side !== side && physics.kickChance(other, before) > 0,
    );
    const dashed = norm(player.vx, player.vy) > 0.6 * norm(was.vx, was.vy) + physics.slack(after).speed;
    const chance = contested ? physics.tackleChance(was, before.ball, true) * (dashed ? 0.01 : 1) : 0;
    if (chance > (best?.chance ?? 0)) best = { side, unum, kind: 'tackle', chance, body: was.body };
  }
  return best;
}

/**
 * Whether a tackle beside another touch reached the ball. To the odds of its chance add the push's evidence: a hard
 * one, along the tackler's body. Logistic weights from the fault bits of 47 matches, leaning towards a miss.
 */
function tackleShows({ chance, body }: Attempt, { x, y }: Push): boolean {
  const evidence = 0.67 * norm(x, y) + 0.44 * (x * cos(body) + y * sin(body)) - 2.5;
  return chance * Math.exp(evidence) > 1 - chance;
}

/**
 * How surely in reach a kick must be that left no trace. Dribblers nudge a slow ball within its noise; any kick
 * would show on a ball that has all but stopped, and a fast one is never nudged. Read from the same matches.
 */
function leastChanceOfFaintKick({ ball, coarse }: Frame): number {
  const speed = norm(ball.vx, ball.vy);
  return coarse || (speed > 0.1 && speed < 1) ? 0.3 : 0.85;
}

/** Who really moved the ball in a step. A player's flag says only that the command was sent. */
export function contactsIn(step: Step, physics: BallPhysics): Contact[] {
  const attempts = flaggedAttempts(step, physics);
  if (!step.call && physics.rests(step.before) && physics.rests(step.after)) return [];
  // Once the referee has placed the ball, it tells nothing. A drop ball shows only as a dead stop.
  const { ball, coarse } = step.after;
  const dropped = !coarse && ball.vx === 0 && ball.vy === 0;
  const placed = dropped || step.moved || (step.call !== undefined && step.call.phase !== 'play');
  const push = placed ? undefined : physics.push(step.before, step.after);
  const kicked = attempts.some(({ kind }) => kind === 'kick');
  const contacts = attempts.filter((attempt) => {
    const { kind, chance } = attempt;
    if (placed) return chance > (kind === 'kick' ? 0.25 : 0.5);
    if (!push) return kind === 'kick' && chance > leastChanceOfFaintKick(step.before);
    // Somebody moved the ball.
    if (attempts.every((other) => other.chance <= chance) && (attempts.length === 1 || !kicked)) return true;
    return kind === 'kick' ? chance > 0.25 : tackleShows(attempt, push);
  });
  const fouling = placed || push ? foulingSide(step, physics) : undefined;
  const unexplained = fouling
    ? !attempts.some(({ side, kind }) => side === fouling && kind === 'tackle')
    : contacts.length === 0 && push && !push.bounced && !coarse;
  const fouler = unexplained ? likeliestFouler(step, physics, fouling) : undefined;
  return fouler ? [...contacts, fouler] : contacts;
}
