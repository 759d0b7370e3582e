import { setFlagsFromString } from 'node:v8';

/** Coaching one match is under a second's work, which repays neither inlining nor a collector's threads. */
export function compileForShortWork(): void {
  setFlagsFromString('--no-turbo-inlining');
  setFlagsFromString('--no-parallel-scavenge');
  // Frames die young. A young generation that kept growing would only let garbage pile up in a long log.
  setFlagsFromString('--semi-space-growth-factor=1');
}
