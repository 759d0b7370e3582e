// What both networks' inputs share. Every input's offset and scale is untuned, and only brings it near ±1.
import { clamp } from '../../../soccer/angles.ts';
import type { Scene } from './scene.ts';

export function blankFeatures(count: number): number[] {
  return new Array<number>(count).fill(0);
}

/** Scales a distance to about ±1, keeping most detail near zero, where duels are decided. */
export function soft(metres: number, scale: number): number {
  return (1.5 * metres) / (scale + Math.abs(metres));
}

/** Zero while the kicker has 60 cycles more than he needs. */
export function timePressure(cyclesNeeded: number, { cyclesLeft }: Scene): number {
  return clamp((cyclesNeeded - cyclesLeft) / 30 + 2, 0, 3);
}

export function tiredness({ self }: Scene): number {
  return clamp((5000 - self.stamina) / 2000, 0, 2);
}
